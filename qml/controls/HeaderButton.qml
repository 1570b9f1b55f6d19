import QtQuick
import ".."

// A button on a player's colour.
Tappable {
    id: root

    property alias icon: symbol.name
    property alias text: label.text
    property real radius: 0

    width: Theme.target(56)
    height: parent.height
    Accessible.name: text

    Rectangle {
        anchors.fill: parent
        topRightRadius: root.radius
        color: Qt.alpha("black", root.down ? 0.4 : 0.22)
    }
    Pictogram { id: symbol; anchors.horizontalCenter: parent.horizontalCenter; y: root.height / 2 - 21 * Theme.u; size: 21; color: "white" }
    Label { id: label; anchors.horizontalCenter: parent.horizontalCenter; y: root.height / 2 + 2 * Theme.u; size: 14; face: Theme.bold; color: "white" }
}
