pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// A player's worth, item by item.
Rectangle {
    id: root

    property StandingRow standing

    objectName: "worth"
    radius: 13 * Theme.u
    color: Theme.cream

    Picture { x: 12 * Theme.u; y: 9 * Theme.u; width: 32 * Theme.u; source: root.standing?.token ?? "" }
    Label {
        x: 52 * Theme.u
        width: root.width - x - 12 * Theme.u
        height: 50 * Theme.u
        text: root.standing?.name ?? ""
        size: 20
        smallest: 13
        face: Theme.heading
    }
    Label { anchors.centerIn: parent; visible: list.count === 0; text: qsTr("Out of the game"); size: 17; color: Theme.mute }
    Scroller {
        id: list

        anchors.fill: parent
        anchors.margins: 6 * Theme.u
        anchors.topMargin: 48 * Theme.u
        spacing: 0
        model: root.standing?.items ?? null
        delegate: Item {
            id: line

            required property WorthRow modelData
            readonly property FontLoader face: modelData.isSum ? Theme.black : Theme.regular

            width: list.width - 12 * Theme.u
            height: (modelData.isSum ? 32 : 23) * Theme.u

            Rectangle { x: 6 * Theme.u; width: line.width - x; height: Theme.u; visible: line.modelData.isSum; color: Theme.line }
            Label { id: label; x: (line.modelData.isSum ? 8 : 20) * Theme.u; height: line.height; text: line.modelData.label; growth: Math.min(Theme.textScale, 1.07); face: line.face }
            Buildings {
                x: label.x + label.width + 6 * Theme.u
                anchors.verticalCenter: parent.verticalCenter
                count: line.modelData.buildings
                houseSize: 17 * Theme.u
                hotelSize: 20 * Theme.u
            }
            Label { x: line.width - width; height: line.height; text: line.modelData.value; face: line.face }
        }
    }
}
