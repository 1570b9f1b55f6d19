import QtQuick
import QtQuick.Shapes
import ".."
import "icons.js" as Icons

Item {
    id: root

    property string name
    property real size: 22
    property color color: Theme.ink

    implicitWidth: size * Theme.u
    implicitHeight: implicitWidth
    visible: name !== ""

    Drawing {
        anchors.fill: parent

        ShapePath {
            strokeColor: root.color
            strokeWidth: root.width / 10
            fillColor: "transparent"
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin
            scale: Qt.size(root.width / 24, root.height / 24)
            PathSvg { path: Icons.paths[root.name] ?? "" }
        }
    }
}
