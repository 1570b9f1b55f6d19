pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../board"
import "../controls"

Page {
    id: root

    component Party: Item {
        id: party

        property var person

        width: 92 * Theme.u
        height: parent.height

        Picture {
            id: token
            anchors.horizontalCenter: parent.horizontalCenter
            y: 5 * Theme.u
            width: 33 * Theme.u
            source: party.person?.token ?? ""
        }

        Icon { anchors.centerIn: token; name: party.person?.token ? "" : "landmark"; size: 28 }

        Label {
            y: 37 * Theme.u
            width: party.width
            horizontalAlignment: Text.AlignHCenter
            text: party.person?.name ?? ""
            size: 14
            face: Theme.bold
        }
    }

    DeedCard { anchors.fill: root.pane; deed: root.hand.deed }
    Steps { anchors.fill: root.stepsRow; step: root.hand.step }
    Message { anchors.fill: root.upperRow; dice: root.hand.thrown; title: root.hand.title; detail: root.hand.detail }

    Rectangle {
        anchors.fill: root.middleRow
        visible: !root.hand.secondary.offered
        radius: 13 * Theme.u
        color: Theme.cream

        Party { person: root.hand.lines[0] }
        Party { anchors.right: parent.right; person: root.hand.lines[1] }

        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            y: 5 * Theme.u
            text: root.hand.note
            size: 21
            face: Theme.black
        }

        Icon { anchors.horizontalCenter: parent.horizontalCenter; y: 32 * Theme.u; name: "arrow-right"; color: Theme.mute }
    }

    ActionButton { anchors.fill: root.middleRow; action: root.hand.secondary; heldBack: root.heldBack; size: 19 }
    ActionButton { anchors.fill: root.lowerRow; action: root.hand.primary; heldBack: root.heldBack; size: 19 }
    Tools { anchors.fill: root.footRow; hand: root.hand }
}
