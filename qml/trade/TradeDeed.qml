import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

Rectangle {
    id: root

    required property GoodsRow modelData
    property bool editable: false
    // A card that could be added to the trade.
    readonly property bool spare: modelData.spare
    readonly property bool isStreet: modelData.look.kind === Kind.Street

    signal toggled

    height: 52 * Theme.u
    radius: 10 * Theme.u
    color: spare ? "transparent" : "white"
    border.color: Theme.line
    border.width: Theme.u

    Rectangle {
        id: emblem
        x: 5 * Theme.u
        y: (root.height - height) / 2
        width: 38 * Theme.u
        height: width
        radius: 6 * Theme.u
        color: root.isStreet ? "transparent" : root.modelData.look.colour

        Roof { anchors.fill: parent; visible: root.isStreet; color: root.modelData.look.colour; trim: 0 }

        Picture {
            anchors.centerIn: parent
            anchors.verticalCenterOffset: root.isStreet ? 3 * Theme.u : 0
            width: (root.isStreet ? 17 : 32) * Theme.u
            source: root.modelData.look.art
        }
    }

    Label {
        id: name
        x: 47 * Theme.u
        y: root.height / 2 - 20 * Theme.u
        width: root.width - x - (root.editable ? toggle.width - 5 * Theme.u : 4 * Theme.u)
        height: 22 * Theme.u
        text: root.modelData.look.name
        smallest: 9
        face: Theme.bold
    }

    Label { x: name.x; y: name.y + 21 * Theme.u; width: name.width; text: root.modelData.detail; size: 13; smallest: 11; color: Theme.mute }

    IconButton {
        id: toggle

        objectName: `${root.spare ? "add" : "remove"}-${root.modelData.key}`
        x: root.width - width + 4 * Theme.u
        visible: root.editable
        icon: root.spare ? "plus" : "x"
        Accessible.name: root.spare ? qsTr("Add") : qsTr("Remove")
        onActivated: root.toggled()
    }
}
