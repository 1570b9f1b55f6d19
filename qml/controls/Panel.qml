import QtQuick
import ".."

// Paper with a shadow. It has few layers, since each layer of a turned panel is slow to draw without a GPU.
Plate {
    id: root

    color: Theme.paper
    radius: 18 * Theme.u

    Plate {
        z: -1
        anchors.fill: parent
        anchors.margins: -2 * Theme.u
        anchors.bottomMargin: -5 * Theme.u
        radius: root.radius + 2 * Theme.u
        color: Qt.alpha(Theme.night, 0.3)
        liesAcross: root.liesAcross
    }
}
