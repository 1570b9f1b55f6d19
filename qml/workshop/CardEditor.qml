import QtQuick
import Kleppesto
import ".."
import "../controls"

// The selected card, over the buttons that leaf through the decks.
Item {
    id: root

    required property WorkshopView view

    Rectangle {
        id: card

        objectName: "card"
        width: root.width
        height: leaves.y - 6 * Theme.u
        radius: 13 * Theme.u
        color: Theme.deep

        Picture { id: art; x: 12 * Theme.u; y: 6 * Theme.u; width: 30 * Theme.u; source: root.view.card.art }
        Label { x: 50 * Theme.u; y: art.y; width: card.width - x - 8 * Theme.u; height: art.height; text: root.view.card.deck; size: 20; smallest: 14; face: Theme.heading; color: "white" }
        Rectangle { id: sheet; anchors.fill: parent; anchors.margins: 5 * Theme.u; anchors.topMargin: 42 * Theme.u; radius: 9 * Theme.u }
        Label { x: 16 * Theme.u; y: sheet.y; width: card.width - 2 * x; height: effect.y - y; text: root.view.card.story; size: 19; smallest: 13; face: Theme.heading; wrapMode: Text.Wrap; elide: Text.ElideRight }
        Rectangle {
            id: effect

            x: 10 * Theme.u
            y: card.height - height - x
            width: card.width - 2 * x
            height: rule.height + 10 * Theme.u
            radius: 6 * Theme.u
            color: Theme.lit

            Label { id: rule; anchors.centerIn: parent; width: effect.width - 16 * Theme.u; text: root.view.card.effect; size: 14; growth: 1; face: Theme.bold; wrapMode: Text.Wrap }
        }
    }
    Button { id: leaves; objectName: "previous_card"; y: root.height - height; icon: "arrow-left"; Accessible.name: qsTr("Previous card"); onActivated: root.view.stepCard(-1) }
    Label { anchors.horizontalCenter: parent.horizontalCenter; y: leaves.y; height: leaves.height; text: root.view.card.place; size: 18; face: Theme.bold }
    Button { objectName: "next_card"; x: root.width - width; y: leaves.y; icon: "arrow-right"; Accessible.name: qsTr("Next card"); onActivated: root.view.stepCard(1) }
}
