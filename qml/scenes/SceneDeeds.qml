pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// Deeds side by side, with their new rents, and their owner's token below them.
ScenePart {
    id: root

    readonly property real pitch: Math.min(290 * k, width / Math.max(1, scene.deeds.count))

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: (root.height - 330 * root.k) / 2 + 14 * root.k
        spacing: 8 * root.k

        Repeater {
            model: root.scene.deeds

            Item {
                id: card

                required property SceneDeedRow modelData

                width: root.pitch - 8 * root.k
                height: 250 * root.k

                Roof { id: roof; width: card.width; height: 128 * root.k; color: Qt.darker(card.modelData.look.colour, 1.04); rise: 36 * root.k; trim: 4 * root.k }
                Rectangle { y: roof.height; width: card.width; height: card.height - y; bottomLeftRadius: 12 * root.k; bottomRightRadius: 12 * root.k; color: Theme.paper }
                Picture { x: (card.width - width) / 2; y: 16 * root.k; width: 36 * root.k; visible: !card.modelData.buildings; source: card.modelData.look.art }
                Buildings {
                    x: (card.width - width) / 2
                    y: 58 * root.k - height
                    scale: root.entry
                    count: card.modelData.buildings
                    houseSize: 40 * root.k
                    hotelSize: 84 * root.k
                }
                SceneWords { k: root.k; x: 4 * k; y: 54 * k; width: card.width - 2 * x; height: 72 * k; text: card.modelData.look.name; face: Theme.heading; lineHeight: 0.9; wrapMode: Text.WordWrap }
                SceneWords { k: root.k; y: roof.height + 4 * k; width: card.width; height: 38 * k; large: 26; text: card.modelData.caption; color: Theme.mute }
                SceneWords { k: root.k; x: 4 * k; y: roof.height + 36 * k; width: card.width - 2 * x; height: 58 * k; large: 42; text: card.modelData.figure; face: Theme.black; color: Theme.good }
            }
        }
    }
    Picture { x: (root.width - width) / 2; y: root.height / 2 + 74 * root.k; width: 100 * root.k; scale: root.entry; source: root.scene.actor.token }
}
