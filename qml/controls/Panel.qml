import QtQuick
import ".."

// Paper with a shadow. It is one plain rectangle, since each layer of a turned panel is slow to draw without a GPU.
Rectangle {
    id: root

    color: Theme.paper
    radius: 18 * Theme.u

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -2 * Theme.u
        anchors.bottomMargin: -5 * Theme.u
        radius: root.radius + 2 * Theme.u
        color: Qt.alpha(Theme.night, 0.3)
    }
}
