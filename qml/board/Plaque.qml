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
    readonly property real buttonsWidth: ((player.undo.offered ? 70 : 0) + (player.claim.offered ? 104 : 0)) * Theme.u

    width: plate.width + buttonsWidth
    height: (player.status ? 84 : 60) * Theme.u
    Accessible.role: Accessible.StaticText
    Accessible.name: [player.name, player.cash, player.status].join(" ").trim()

    Row {
        // To the player's left, away from where they ended the round.
        x: root.player.side === 2 ? root.width - width : 0
        visible: !root.heldBack
        spacing: 4 * Theme.u

        ActionButton {
            width: 66 * Theme.u
            height: plate.height
            action: root.player.undo
            color: Theme.paper
            radius: 20 * Theme.u
            stacked: true
            size: 14
        }
        ActionButton {
            width: 100 * Theme.u
            height: plate.height
            action: root.player.claim
            radius: 20 * Theme.u
        }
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
        x: root.player.side === 2 ? 0 : root.buttonsWidth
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
            id: nameLabel
            x: 62 * Theme.u
            y: 6 * Theme.u
            width: plate.width - x - (root.player.level ? 30 : 8) * Theme.u
            height: 21 * Theme.u
            text: root.player.name
            smallest: 13
            face: Theme.bold
            color: root.player.out ? Theme.mute : root.player.playerColour
        }

        Icon { x: nameLabel.x + nameLabel.width; y: 8 * Theme.u; name: root.player.level ? "bot" : ""; size: 17; color: nameLabel.color }
        SavedCards {
            x: disc.x + disc.width - width + 6 * Theme.u
            y: plate.height - height + 2 * Theme.u
            count: root.player.cards
        }

        Label {
            x: nameLabel.x
            y: 24 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 29 * Theme.u
            text: root.player.cash
            size: 21
            smallest: 13
            face: Theme.black
        }

        Rectangle {
            x: plate.width - width - 2 * Theme.u
            y: -5 * Theme.u
            width: 26 * Theme.u
            height: width
            visible: visit.visible && !visit.reason
            radius: width / 2
            color: root.player.playerColour
            border.color: Theme.paper
            border.width: 2 * Theme.u

            Icon { anchors.centerIn: parent; name: "hammer"; size: 14; color: "white" }
        }
        Tappable {
            id: visit

            objectName: root.player.visit.name
            anchors.fill: parent
            visible: root.player.visit.offered
            reason: root.player.visit.reason
            activeFocusOnTab: !reason
            Accessible.name: qsTr("Build, mortgage or trade: %1").arg(root.player.name)
            onActivated: stamp => root.player.visit.press(stamp)
        }
        CashChange {
            anchors.horizontalCenter: parent.horizontalCenter
            player: root.player
        }
    }
}
