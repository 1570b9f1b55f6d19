pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A player's name, cash and saved cards, at their seat.
Item {
    id: root

    required property PlayerView player
    // To its owner, that is.
    readonly property bool isUpsideDown: player.side === 2 && player.facing !== 2
    readonly property real buttonsWidth: ((player.undo.offered ? 70 : 0) + (player.claim.offered ? 104 : 0)) * Theme.u

    width: plate.width + buttonsWidth
    height: plate.height + (player.status ? 24 * Theme.u : 0)
    Accessible.role: Accessible.StaticText
    Accessible.name: [player.name, player.cash, player.status].join(" ").trim()

    Row {
        // To the player's left, away from where they ended the round.
        x: root.isUpsideDown ? root.width - width : 0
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
        x: root.isUpsideDown ? 0 : root.buttonsWidth
        width: 172 * Theme.u
        height: Theme.target(60)
        radius: disc.width / 2 + disc.x
        color: root.player.out ? Theme.hatch : Theme.paper

        Rectangle {
            id: disc
            x: 5 * Theme.u
            y: (plate.height - height) / 2
            // It gives way to a long name.
            width: Math.max(28 * Theme.u, Math.min(plate.height - 2 * x, plate.width - ruler.advanceWidth - 19 * Theme.u))
            height: width
            radius: width / 2
            color: root.player.out ? Theme.disabled : root.player.colour

            Picture { anchors.centerIn: parent; width: 0.74 * disc.width; source: root.player.mark }
        }

        Label {
            id: nameLabel

            x: disc.x + disc.width + 4 * Theme.u
            y: 6 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 21 * Theme.u
            opacity: change.visible ? 0 : 1
            text: root.player.name
            smallest: 7
            face: Theme.bold
            color: root.player.out ? Theme.mute : root.player.colour
        }

        TextMetrics { id: ruler; font.family: Theme.bold.font.family; font.weight: Theme.bold.font.weight; font.pixelSize: Theme.fontSize(13); text: root.player.name }
        SavedCards {
            x: disc.x + disc.width - width
            y: plate.height - height + 2 * Theme.u
            count: root.player.cards
        }

        Label {
            x: nameLabel.x
            y: 25 * Theme.u
            width: plate.width - x - 9 * Theme.u
            height: 56 * Theme.u - y
            text: root.player.cash
            size: 21
            smallest: 9
            face: Theme.black
        }

        Rectangle {
            x: -3 * Theme.u
            y: -5 * Theme.u
            width: 26 * Theme.u
            height: width
            visible: root.player.level || (visit.visible && !visit.reason)
            radius: width / 2
            color: root.player.colour
            border.color: Theme.paper
            border.width: 2 * Theme.u

            Icon { anchors.centerIn: parent; name: root.player.level ? "bot" : "hammer"; size: 14; color: "white" }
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
            id: change

            x: Math.min(nameLabel.x - 2 * Theme.u, plate.width - width)
            y: Theme.u
            player: root.player
        }
    }
}
