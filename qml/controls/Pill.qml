import QtQuick
import ".."

// A light button that stands on a picture, and is as wide as its words.
Tappable {
    id: root

    property alias text: label.text
    property alias icon: symbol.name
    property color color: Qt.alpha("white", 0.72)
    property color textColor: Theme.ink
    property alias size: label.size
    property alias border: face.border

    implicitWidth: Math.max(height, words.width + 40 * Theme.u)
    implicitHeight: Theme.target(56)
    Accessible.name: text

    Rectangle { id: face; anchors.fill: parent; radius: height / 2; color: root.down ? Qt.darker(root.color, 1.15) : root.color }
    Row {
        id: words

        anchors.centerIn: parent
        spacing: 8 * Theme.u

        Pictogram { id: symbol; anchors.verticalCenter: parent.verticalCenter; size: 20; color: root.textColor }
        Label { id: label; visible: text !== ""; size: 16; face: Theme.bold; color: root.textColor }
    }
}
