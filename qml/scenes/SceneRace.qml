pragma ComponentBehavior: Bound

import QtQuick
import "../board"

// Everyone's worth, in the last rounds and as it is counted up at the end.
ScenePart {
    id: root

    Column {
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: root.scene.race

            RaceLane { width: root.width; height: Math.min(104 * root.k, root.height / Math.max(1, root.scene.race.count)); k: Math.min(1.15 * root.k, height / 66) }
        }
    }
}
