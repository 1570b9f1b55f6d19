import QtQuick
import QtQuick.Shapes
import ".."
import "../controls"

// Stands in for the panel while it turns. Without a GPU, text and rounded rectangles are slow to draw at an angle, so
// the panel is drawn once, upright, and turned as a picture. Such a picture has no transparency there, so it is cut
// inside the rounded corners, and the rim is drawn round it.
Item {
    id: root

    required property Panel source
    required property real headerHeight
    required property color headerColor
    readonly property real inset: Math.ceil(0.35 * source.radius)
    // The rim reaches a little way under the picture, so that no seam shows.
    readonly property real rim: inset + 2

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeWidth: -1
            fillColor: Qt.alpha(Theme.night, 0.3)

            PathRectangle { x: -2 * Theme.u; y: x; width: root.width - 2 * x; height: root.height + 7 * Theme.u; radius: root.source.radius - x }
            PathRectangle { x: root.rim; y: x; width: root.width - 2 * x; height: root.height - 2 * y }
        }
        ShapePath {
            strokeWidth: -1
            fillColor: root.source.color

            PathRectangle { width: root.width; height: root.height; radius: root.source.radius }
            PathRectangle { x: root.rim; y: x; width: root.width - 2 * x; height: root.height - 2 * y }
        }
        ShapePath {
            strokeWidth: -1
            fillColor: root.headerColor

            PathRectangle { width: root.width; height: root.headerHeight; topLeftRadius: root.source.radius; topRightRadius: root.source.radius }
            PathRectangle { x: root.rim; y: x; width: root.width - 2 * x; height: root.headerHeight - y }
        }
    }
    ShaderEffectSource {
        anchors.fill: parent
        anchors.margins: root.inset
        sourceItem: root.source
        sourceRect: Qt.rect(root.inset, root.inset, width, height)
        hideSource: true
        smooth: GraphicsInfo.api !== GraphicsInfo.Software
    }
}
