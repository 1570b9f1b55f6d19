pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Paper with a shadow of stacked rectangles, which needs no GPU.
Rectangle {
    id: root

    color: Theme.paper
    radius: 18 * Theme.u

    Repeater {
        model: 3

        Rectangle {
            required property int index
            readonly property real spread: (index + 1) * 1.5 * Theme.u

            z: -1
            x: -spread
            y: 2 * Theme.u - spread
            width: root.width + 2 * spread
            height: root.height + 2 * spread
            radius: root.radius + spread
            color: Qt.alpha(Theme.night, 0.11)
        }
    }
}
