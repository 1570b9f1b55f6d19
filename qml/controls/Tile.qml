import QtQuick
import ".."

// One of many things to pick among.
Tappable {
    id: root

    property alias text: label.text
    property url art
    property string icon
    property bool chosen

    Accessible.name: text
    Accessible.checked: chosen

    Rectangle {
        anchors.fill: parent
        radius: 12 * Theme.u
        color: root.chosen ? "white" : root.down ? Theme.line : Theme.sand
        border.color: Theme.ink
        border.width: root.chosen ? 2 * Theme.u : 0
    }
    Picture { x: 10 * Theme.u; y: x; width: root.width - 2 * x; height: root.height - 2 * y; source: root.art }
    Pictogram { id: sign; x: 12 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: root.icon || (root.chosen && label.text ? "check" : "") }
    Label {
        id: label

        x: (sign.visible ? 42 : 14) * Theme.u
        width: root.width - x - 8 * Theme.u
        height: root.height
        size: 17
        smallest: 13
        face: Theme.bold
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
    }
}
