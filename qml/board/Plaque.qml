pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A player's name, cash and saved cards, at their seat.
Item {
    id: root

    required property PlayerView player
    property bool heldBack: false
    readonly property real undoWidth: player.undo.offered ? 70 * Theme.u : 0

    width: plate.width + undoWidth
    height: (player.status ? 84 : 60) * Theme.u
    Accessible.role: Accessible.StaticText
    Accessible.name: [player.name, player.cash, player.status].join(" ").trim()

    ActionButton {
        // To the player's left, away from where they ended the round.
        x: root.player.side === 2 ? root.width - width : 0
        width: 66 * Theme.u
        height: plate.height
        action: root.player.undo
        visible: action.offered && !root.heldBack
        color: Theme.paper
        radius: 20 * Theme.u
        stacked: true
        size: 14
    }

    Rectangle {
        anchors.horizontalCenter: plate.horizontalCenter
        y: plate.height - 4 * Theme.u
        visible: root.player.status !== ""
        width: status.width + 20 * Theme.u
        height: 28 * Theme.u
        bottomLeftRadius: 9 * Theme.u
        bottomRightRadius: 9 * Theme.u
        color: Theme.night

        Row {
            id: status
            anchors.centerIn: parent
            anchors.verticalCenterOffset: 2 * Theme.u
            spacing: 4 * Theme.u

            Icon { anchors.verticalCenter: parent.verticalCenter; name: "hourglass"; size: 14; color: "white" }
            Label { text: root.player.status; size: 14; face: Theme.bold; color: "white" }
        }
    }

    Panel {
        id: plate
        x: root.player.side === 2 ? 0 : root.undoWidth
        width: 172 * Theme.u
        height: 60 * Theme.u
        radius: height / 2
        color: root.player.out ? Theme.hatch : Theme.paper

        Rectangle {
            id: disc
            x: 5 * Theme.u
            y: x
            width: plate.height - 2 * x
            height: width
            radius: width / 2
            color: root.player.out ? Theme.disabled : root.player.playerColour

            Picture { anchors.centerIn: parent; width: 0.74 * disc.width; source: root.player.mark }
        }

        Label {
            id: name
            x: 62 * Theme.u
            y: 6 * Theme.u
            width: plate.width - x - 8 * Theme.u
            height: 21 * Theme.u
            text: root.player.name
            smallest: 13
            face: Theme.bold
            color: root.player.out ? Theme.mute : root.player.playerColour
        }

        SavedCards {
            x: disc.x + disc.width - width + 6 * Theme.u
            y: plate.height - height + 2 * Theme.u
            count: root.player.cards
        }

        Label {
            x: name.x
            y: 24 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 29 * Theme.u
            text: root.player.cash
            size: 21
            smallest: 13
            face: Theme.black
        }

        CashChange {
            anchors.horizontalCenter: parent.horizontalCenter
            player: root.player
        }
    }
}
