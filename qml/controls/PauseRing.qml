pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import ".."

// Asks for a pause without words: a raised hand, in a ring that fills while the finger is away.
Rectangle {
    id: root

    // From 0 to 1.
    required property real progress

    objectName: "pause_ring"
    width: 58 * Theme.u
    height: width
    radius: width / 2
    color: "white"
    border.color: Theme.ink
    border.width: 2 * Theme.u

    component Arc: PathAngleArc {
        centerX: root.radius
        centerY: root.radius
        radiusX: root.radius - 6 * Theme.u
        radiusY: radiusX
        startAngle: -90
    }

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeColor: Theme.line
            strokeWidth: 8 * Theme.u
            fillColor: "transparent"

            Arc { sweepAngle: 360 }
        }
        ShapePath {
            strokeColor: Theme.good
            strokeWidth: 8 * Theme.u
            fillColor: "transparent"
            capStyle: ShapePath.FlatCap

            Arc { sweepAngle: 360 * root.progress }
        }
    }
    Pictogram { anchors.centerIn: parent; name: "hand"; size: 25 }
}
