pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../child"
import "../controls"

// A card with its picture. One that costs has its Pay button on it. A child sees coins in place of the rule.
Page {
    id: root

    required property PlayerView player
    readonly property ChildPicture picture: turnPanel.child
    readonly property real buttonHeight: picture.present ? 76 * Theme.u : Theme.target(60)

    objectName: "card"
    transform: Scale { id: flip; origin.x: root.width / 2 }

    NumberAnimation { target: flip; property: "xScale"; from: 0; to: 1; duration: 260 * Theme.pace; easing.type: Easing.OutCubic; running: true }
    Scenery { id: art; objectName: "card_picture"; width: root.width; height: (root.picture.present ? 176 : 224) * Theme.u; radius: 12 * Theme.u; surround: Theme.paper; source: root.turnPanel.art }
    Rectangle {
        x: 8 * Theme.u
        y: x
        width: deck.width + 24 * Theme.u
        height: 32 * Theme.u
        radius: height / 2
        color: Theme.deep

        Label { id: deck; anchors.centerIn: parent; width: Math.min(implicitWidth, 0.8 * root.width); text: root.turnPanel.title; size: 17; growth: 1; face: Theme.bold; color: "white" }
    }
    Label {
        y: art.height + 4 * Theme.u
        width: root.width
        height: effect.y - y - 4 * Theme.u
        horizontalAlignment: Text.AlignHCenter
        text: root.turnPanel.detail
        size: 25
        smallest: 11
        face: Theme.heading
        lineHeight: 0.92
        wrapMode: Text.Wrap
    }
    Item {
        id: effect

        y: root.height - root.buttonHeight - height - 8 * Theme.u
        width: root.width
        height: (root.picture.present ? 104 : 54) * Theme.u

        Rectangle {
            anchors.fill: parent
            visible: !root.picture.present
            radius: 10 * Theme.u
            color: Theme.lit

            Label { anchors.fill: parent; anchors.margins: 4 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.turnPanel.note; size: 17; smallest: 13; face: Theme.bold; lineHeight: 0.9; wrapMode: Text.Wrap }
        }
        Loader {
            anchors.fill: parent
            active: root.picture.present
            sourceComponent: CardEffect { picture: root.picture; player: root.player }
        }
    }
    // "Continue" stands where no decision follows, however long the finger goes on tapping, and Pay clear of the dice.
    Item { id: onward; y: root.height - height; width: root.pane.width; height: root.buttonHeight }
    Item { id: payment; x: root.footRow.x; y: onward.y; width: root.footRow.width; height: onward.height }
    Loader {
        anchors.fill: parent
        sourceComponent: root.picture.present ? pictureButtons : plainButtons
    }
    Component {
        id: plainButtons

        Item {
            ActionButton { y: onward.y; width: onward.width; height: onward.height; action: root.turnPanel.finish; color: Theme.deep }
            ActionButton { x: payment.x; y: payment.y; width: payment.width; height: payment.height; action: root.turnPanel.primary; size: 21 }
        }
    }
    Component {
        id: pictureButtons

        Item {
            PictureButton { y: onward.y; width: onward.width; height: onward.height; action: root.turnPanel.finish }
            PictureButton { x: payment.x; y: payment.y; width: payment.width; height: payment.height; action: root.turnPanel.primary }
        }
    }
}
