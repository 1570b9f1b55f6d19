pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// All the cards. A tap chooses the one to change.
Scroller {
    id: root

    required property WorkshopView view
    readonly property int chosen: view.card

    objectName: "cards"
    spacing: 4 * Theme.u
    model: view.cards
    onChosenChanged: Qt.callLater(root.positionViewAtIndex, chosen, ListView.Contain)
    delegate: Tappable {
        id: card

        required property CardRow modelData
        required property int index

        objectName: `card-${index}`
        width: root.width - 10 * Theme.u
        height: Math.max(Theme.target(56), words.height + 12 * Theme.u)
        Accessible.name: `${modelData.story} ${modelData.effect}`
        Accessible.checked: index === root.chosen
        onActivated: root.view.chooseCard(index)

        Rectangle { anchors.fill: parent; radius: 10 * Theme.u; color: card.index === root.chosen ? Theme.lit : Theme.cream; border.color: Theme.ink; border.width: card.index === root.chosen ? 2 * Theme.u : 0 }
        Rectangle {
            id: sign

            x: 6 * Theme.u
            anchors.verticalCenter: parent.verticalCenter
            width: 32 * Theme.u
            height: width
            radius: 7 * Theme.u
            color: Theme.deep

            Picture { anchors.centerIn: parent; width: 26 * Theme.u; source: card.modelData.art }
        }
        Column {
            id: words

            x: sign.x + sign.width + 8 * Theme.u
            anchors.verticalCenter: parent.verticalCenter
            width: card.width - x - 6 * Theme.u

            Label { width: words.width; text: card.modelData.story; size: 15; lineHeight: 0.9; face: Theme.bold; wrapMode: Text.Wrap }
            Label { width: words.width; text: card.modelData.effect; size: 13; lineHeight: 0.9; color: Theme.mute; wrapMode: Text.Wrap }
        }
    }
}
