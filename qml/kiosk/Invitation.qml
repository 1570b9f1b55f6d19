pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../table"

// The invitation, over the computers' game. A touch anywhere begins, and one on a button begins in its language.
Item {
    id: root

    required property InvitationView view
    readonly property bool tall: height > width

    TableScreen { width: root.width; height: root.height; view: root.view.table; showsOnlyBoard: true; enabled: false }
    Tappable {
        objectName: "invitation"
        anchors.fill: parent
        visible: !root.view.isPutAway
        isBackdrop: true
        isDefault: true
        showsFocus: false
        Accessible.name: root.view.invitations[root.view.language]
        onActivated: root.view.greet(root.view.language)
    }
    Panel {
        anchors.centerIn: parent
        width: (root.tall ? 540 : 760) * Theme.u
        height: column.height + 44 * Theme.u
        visible: !root.view.isPutAway
        radius: 28 * Theme.u

        Column {
            id: column

            x: 24 * Theme.u
            y: 20 * Theme.u
            width: parent.width - 2 * x
            spacing: 8 * Theme.u

            Picture { objectName: "logo"; width: column.width; height: 72 * Theme.u; visible: source.toString() !== ""; source: root.view.logo }
            Line { text: root.view.venue; size: 24; face: Theme.bold; color: Theme.mute }
            Line { height: 104 * Theme.u; text: Theme.edition.name; size: 84; smallest: 28; face: Theme.display }
            Line { text: root.view.message || Theme.edition.tagline; size: 22; maximumLineCount: 4; elide: Text.ElideRight; bottomPadding: 10 * Theme.u }
            Flow {
                width: column.width
                spacing: 8 * Theme.u

                Repeater {
                    // The venue's own comes first, and is largest.
                    model: root.view.invitations.map((_, at) => (at + root.view.language) % root.view.invitations.length)

                    Button {
                        required property int modelData
                        required property int index

                        objectName: `invitation-${modelData}`
                        width: index ? Math.floor((column.width - 8 * Theme.u) / 2) : column.width
                        height: (index ? 68 : 88) * Theme.u
                        text: root.view.invitations[modelData]
                        caption: index ? root.view.languages[modelData] : ""
                        icon: index ? "" : "pointer"
                        size: index ? 20 : 38
                        color: index ? Theme.sand : Theme.gold
                        onActivated: root.view.greet(modelData)
                    }
                }
                Button { objectName: "exhibit"; width: column.width; visible: root.view.hasExhibit; text: qsTr("Read about the places"); icon: "footprints"; size: 20; color: Theme.mist; onActivated: root.view.openExhibit() }
            }
        }
    }

    component Line: Label {
        width: parent.width
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
}
