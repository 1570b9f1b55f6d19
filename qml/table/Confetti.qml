pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Falls once, and then draws nothing more.
Item {
    id: root

    property real progress: 0

    visible: fall.running

    NumberAnimation on progress { id: fall; to: 1; duration: 4500; running: Theme.pace > 0 }

    Repeater {
        model: 70

        Rectangle {
            required property int index
            readonly property real across: Math.random()
            readonly property real delay: Math.random()

            x: root.width * across + 30 * Theme.u * Math.sin(12 * root.progress + index)
            y: root.height * (root.progress * (2.1 + across % 0.1 * 6) - delay) - height
            width: 9 * Theme.u
            height: 16 * Theme.u
            rotation: index * 47 + root.progress * (index % 2 ? 900 : -700)
            color: [Theme.gold, "#EE7563", "#A5DAEE", "#77BF82", "#F4AECB"][index % 5]
        }
    }
}
