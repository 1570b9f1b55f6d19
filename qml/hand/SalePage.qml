pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// What will stand after a sale that takes the whole group down.
NoticePage {
    id: root

    wordsBottom: lowerRow.y

    Scroller {
        id: list

        objectName: "outcome"
        anchors.fill: root.pane
        anchors.margins: 6 * Theme.u
        model: root.hand.sale
        delegate: Rectangle {
            id: street

            required property SaleRow modelData

            width: list.width
            height: 68 * Theme.u
            radius: 9 * Theme.u

            Label { x: 8 * Theme.u; y: 6 * Theme.u; width: street.width - 2 * x; height: 22 * Theme.u; text: street.modelData.name; smallest: 13; face: Theme.bold }
            Buildings { x: 8 * Theme.u; y: 46 * Theme.u - height / 2; count: street.modelData.before; houseSize: 17 * Theme.u }
            Icon { x: 80 * Theme.u; y: 36 * Theme.u; name: "arrow-right"; size: 20; color: Theme.mute }
            Buildings { x: 106 * Theme.u; y: 46 * Theme.u - height / 2; count: street.modelData.after; houseSize: 17 * Theme.u }
            Label { x: 106 * Theme.u; y: 36 * Theme.u; visible: !street.modelData.after; text: qsTr("Empty"); size: 14; color: Theme.mute }
        }
    }
    ActionButton { anchors.fill: root.lowerRow; action: root.hand.primary; size: 19 }
}
