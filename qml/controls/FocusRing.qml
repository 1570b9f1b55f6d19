import QtQuick
import ".."

// Two colours, so that it shows on light and on dark.
Rectangle {
    objectName: "focus_ring"
    radius: 15 * Theme.u
    color: "transparent"
    border.color: "white"
    border.width: 6 * Theme.u

    Rectangle {
        anchors.fill: parent
        radius: parent.radius
        color: "transparent"
        border.color: "#0A55E6"
        border.width: 4 * Theme.u
    }
}
