import QtQuick
import Kleppesto
import ".."
import "../controls"

// A value under its name, or a button.
Button {
    id: root

    required property FieldRow row
    readonly property bool isValue: row.value !== "" || row.art.toString() !== ""

    objectName: row.name
    text: isValue ? "" : row.label
    icon: row.icon
    reason: row.reason
    size: 16
    color: isValue ? "white" : Theme.sand
    Accessible.name: `${row.label} ${row.value}`.trim()

    Item {
        anchors.fill: parent
        visible: root.isValue

        Rectangle { anchors.fill: parent; radius: root.radius; color: "transparent"; border.color: Theme.line; border.width: Theme.u }
        Label { id: label; x: 10 * Theme.u; y: root.height / 2 - 24 * Theme.u; width: root.width - x - 4 * Theme.u; height: 19 * Theme.u; text: root.isValue && root.row.span > 1 ? root.row.label : ""; size: 13; growth: 1; smallest: 11; color: Theme.mute }
        Label { x: label.x; y: label.y + label.height; width: root.width - x - (pencil.visible ? 34 : 6) * Theme.u; height: 26 * Theme.u; text: root.row.value; size: 18; smallest: 13; face: Theme.bold }
        Picture { x: root.row.span > 1 ? root.width - width - 10 * Theme.u : (root.width - width) / 2; y: 8 * Theme.u; width: root.height - 19 * Theme.u; source: root.row.art }
        Pictogram { id: pencil; x: root.width - 30 * Theme.u; y: label.y + 20 * Theme.u; name: root.row.span > 2 ? "pencil" : ""; size: 18; color: Theme.mute }
    }
}
