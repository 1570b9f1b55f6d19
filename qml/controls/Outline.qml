import QtQuick
import QtQuick.Shapes
import ".."

// A dashed frame round a place that waits to be filled.
Drawing {
    id: root

    property color color: Qt.darker(Theme.line, 1.35)

    ShapePath {
        strokeColor: root.color
        strokeWidth: 1.5 * Theme.u
        strokeStyle: ShapePath.DashLine
        dashPattern: [4, 3]
        fillColor: "transparent"

        PathRectangle {
            x: Theme.u
            y: Theme.u
            width: root.width - 2 * Theme.u
            height: root.height - 2 * Theme.u
            radius: 12 * Theme.u
        }
    }
}
