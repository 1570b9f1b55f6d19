pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../turn_panel"

// Every decision of a child's but a card and a swap. What it is about stands to the left. To the right are the coins, the
// yellow button and the dark one, each always in its place, so that no money button comes up under a finger.
Page {
    id: root

    required property PlayerView player
    readonly property ChildPicture picture: turnPanel.child
    readonly property real column: pane.width + 12 * Theme.u
    readonly property bool isFlowing: picture.money === Money.Out

    signal flicked(origin: point, way: point)

    component Slot: Item {
        x: root.column
        width: root.width - x
    }

    showsDice: picture.subject === Subject.Dice
    diceText: turnPanel.page === PageName.Moving ? turnPanel.note : turnPanel.primary.label
    dicePressed: roll.down

    Slot { id: upper; height: 124 * Theme.u }
    Slot { id: middle; y: upper.height + 8 * Theme.u; height: foot.y - y - 8 * Theme.u }
    Slot { id: foot; y: root.height - height; height: 76 * Theme.u }

    RollButton { id: roll; anchors.fill: root.pane; visible: root.turnPanel.page === PageName.Roll; turnPanel: root.turnPanel; onFlicked: (origin, way) => root.flicked(origin, way) }
    SquarePicture { anchors.fill: root.pane; visible: root.picture.subject === Subject.Square; picture: root.picture; caption: visible ? root.turnPanel.detail : "" }
    Rectangle {
        anchors.fill: root.pane
        visible: root.picture.subject === Subject.Sales
        radius: 13 * Theme.u
        color: Theme.cream

        Pieces { x: 8 * Theme.u; y: 26 * Theme.u; width: parent.width - 2 * x; height: 170 * Theme.u; largest: 70 * Theme.u; areLoose: true; model: parent.visible ? root.picture.deeds : null }
        Pictogram { x: (parent.width - width) / 2; y: 202 * Theme.u; name: "arrow-down"; size: 36 }
        Picture { x: (parent.width - width) / 2; y: parent.height - height - 10 * Theme.u; width: 76 * Theme.u; source: "../../resources/art/child/bank.svg" }
    }

    // With a button at the top, the coins move down a place.
    Item {
        id: coins

        anchors.fill: root.turnPanel.secondary.offered ? middle : upper

        Purse {
            id: purse

            x: tag.visible ? tag.width + 6 * Theme.u : 0
            width: root.isFlowing ? 0.4 * coins.width : coins.width - x
            height: coins.height
            pile: root.picture.cash
            player: root.player
        }
        Rectangle {
            id: tag

            objectName: "price"
            width: 0.44 * coins.width
            height: coins.height
            visible: root.picture.money === Money.Price
            radius: 14 * Theme.u
            topLeftRadius: 40 * Theme.u
            bottomLeftRadius: topLeftRadius
            border.color: Theme.gold
            border.width: 3 * Theme.u

            CoinPile { anchors.fill: parent; anchors.margins: 5 * Theme.u; anchors.leftMargin: 12 * Theme.u; pile: root.picture.amount }
        }
        MoneyFlow { x: purse.width; width: coins.width - x; height: coins.height; visible: root.isFlowing; picture: root.picture }
    }
    // Whose throw it is.
    Picture {
        x: middle.x + (middle.width - width) / 2
        y: middle.y + (root.height - middle.y - height) / 2
        width: 140 * Theme.u
        visible: root.showsDice && String(root.picture.hintArt) === "" && !root.turnPanel.finish.offered
        source: root.player.token
    }
    // In jail: two of a kind open the way.
    Row {
        anchors.centerIn: root.turnPanel.secondary.offered ? foot : middle
        visible: String(root.picture.hintArt) !== "" && !root.turnPanel.finish.offered
        spacing: 8 * Theme.u

        Picture { width: 110 * Theme.u; height: 74 * Theme.u; source: root.picture.hintArt }
        Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "arrow-right"; size: 30 }
        Picture { width: 110 * Theme.u; height: 74 * Theme.u; source: parent.visible ? "../../resources/art/child/open-gate.svg" : "" }
    }
    PictureButton { anchors.fill: upper; action: root.turnPanel.secondary }
    PictureButton { anchors.fill: middle; visible: action.offered && !root.showsDice; action: root.turnPanel.primary; color: action.gold ? Theme.gold : Theme.mist }
    ActionButton { x: middle.x; y: middle.y + (middle.height - height) / 2; width: 84 * Theme.u; visible: action.offered && !root.turnPanel.secondary.offered; action: root.turnPanel.undo; stacked: true; size: 14 }
    PictureButton { anchors.fill: foot; action: root.turnPanel.finish }
}
