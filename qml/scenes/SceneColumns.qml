pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The two sides of a trade.
ScenePart {
    id: root

    component Side: Rectangle {
        id: side

        required property Actor actor

        y: 50 * root.k
        width: root.width / 2 - 30 * root.k
        height: root.height - y - 14 * root.k
        radius: 22 * root.k
        color: Theme.paper

        Picture { x: (side.width - width) / 2; y: -48 * root.k; width: 100 * root.k; scale: root.entry; source: side.actor.token }
        SceneWords { id: heading; k: root.k; x: 8 * k; y: 54 * k; width: side.width - 2 * x; height: 50 * k; large: 36; text: side.actor.name; face: Theme.heading }
        Column {
            y: heading.y + heading.height + 6 * root.k

            Repeater {
                model: side.actor.goods

                SceneWords {
                    required property string modelData

                    k: root.k
                    x: 8 * k
                    width: side.width - 2 * x
                    height: 52 * k
                    large: 34
                    text: modelData
                }
            }
        }
    }

    Side { objectName: "scene-give"; actor: root.scene.actor }
    Pictogram { anchors.centerIn: parent; name: "arrow-left-right"; size: 48 * root.k / Theme.u }
    Side { objectName: "scene-take"; x: root.width - width; actor: root.scene.other }
}
