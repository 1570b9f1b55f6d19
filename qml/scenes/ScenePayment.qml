pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// An amount, and coins that run from one party to the other.
ScenePart {
    id: root

    readonly property real column: Math.min(250 * k, 0.4 * width)

    component Party: Item {
        id: party

        required property Actor actor

        y: root.height / 2 - 60 * root.k
        width: root.column

        Picture { id: token; x: (party.width - width) / 2; width: 160 * root.k; source: party.actor.token }
        Pictogram { anchors.centerIn: token; name: party.actor.token.toString() ? "" : "landmark"; size: 120 * root.k / Theme.u }
        SceneWords { k: root.k; y: token.height; width: party.width; height: 50 * k; large: 36; text: party.actor.name; face: Theme.heading }
    }

    SceneWords { objectName: "scene-amount"; k: root.k; y: root.height / 2 - 170 * k; width: root.width; height: 120 * k; large: 88; text: root.scene.amount; face: Theme.black }
    Party { actor: root.scene.actor }
    Party { x: root.width - width; actor: root.scene.other }
    Repeater {
        model: 7

        Picture {
            required property int index
            readonly property real from: root.column / 2 + 90 * root.k

            x: from + (root.width - 2 * from - 90 * root.k) * index / 6 * Math.min(1, root.entry)
            y: root.height / 2 + 20 * root.k - height / 2
            width: (30 + 4 * index) * root.k
            source: "../../resources/art/coin.svg"
        }
    }
    Pictogram { x: root.width - root.column / 2 - 126 * root.k; y: root.height / 2 - 2 * root.k; name: "arrow-right"; size: 44 * root.k / Theme.u }
}
