pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Lies over the computers' game. A touch anywhere begins, and one on a button begins in its language.
Item {
    id: root

    required property KioskView kiosk
    required property EditionView edition
    property list<string> languages
    readonly property bool tall: height > width

    Tappable {
        objectName: "invitation"
        anchors.fill: parent
        isBackdrop: true
        isDefault: true
        showsFocus: false
        Accessible.name: root.kiosk.invitations[root.kiosk.language]
        onActivated: root.kiosk.greet(root.kiosk.language)
    }
    Panel {
        anchors.centerIn: parent
        width: (root.tall ? 540 : 760) * Theme.u
        height: column.height + 44 * Theme.u
        radius: 28 * Theme.u

        Column {
            id: column

            x: 24 * Theme.u
            y: 20 * Theme.u
            width: parent.width - 2 * x
            spacing: 8 * Theme.u

            Picture { objectName: "logo"; width: column.width; height: 72 * Theme.u; visible: source.toString() !== ""; source: root.kiosk.logo }
            Line { text: root.kiosk.venue; size: 24; face: Theme.bold; color: Theme.mute }
            Line { height: 104 * Theme.u; text: root.edition.name; size: 84; smallest: 28; face: Theme.display }
            Line { text: root.kiosk.message || root.edition.tagline; size: 22; maximumLineCount: 4; elide: Text.ElideRight; bottomPadding: 10 * Theme.u }
            Flow {
                width: column.width
                spacing: 8 * Theme.u

                Repeater {
                    // The venue's own comes first, and is largest.
                    model: root.kiosk.invitations.map((_, at) => (at + root.kiosk.language) % root.kiosk.invitations.length)

                    Button {
                        required property int modelData
                        required property int index

                        objectName: `invitation-${modelData}`
                        width: index ? Math.floor((column.width - 8 * Theme.u) / 2) : column.width
                        height: (index ? 68 : 88) * Theme.u
                        text: root.kiosk.invitations[modelData]
                        caption: index ? root.languages[modelData] : ""
                        icon: index ? "" : "pointer"
                        size: index ? 20 : 38
                        color: index ? Theme.sand : Theme.gold
                        onActivated: root.kiosk.greet(modelData)
                    }
                }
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
