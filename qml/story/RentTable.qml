pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The rent that each player has paid to each of the others.
Item {
    id: root

    // Above 1 on the large screen, which also has a smallest size for text.
    property real zoom: 1
    property real smallest: 0
    readonly property real unit: zoom * Theme.u
    property alias rows: repeater.model
    readonly property real nameWidth: (width > 560 * root.unit ? 180 : 44) * root.unit
    readonly property real cellWidth: (width - nameWidth) / Math.max(1, repeater.count)
    readonly property real cellHeight: Math.min(64 * root.unit, height / (repeater.count + 1))

    Repeater {
        id: repeater

        Item {
            id: row

            required property RentRow modelData
            required property int index

            Picture { x: root.nameWidth + (row.index + 0.5) * root.cellWidth - width / 2; y: root.cellHeight - height - 2 * root.unit; width: 32 * root.unit; source: row.modelData.token }
            Row {
                y: (row.index + 1) * root.cellHeight

                Item {
                    width: root.nameWidth
                    height: root.cellHeight

                    Picture { anchors.verticalCenter: parent.verticalCenter; width: 32 * root.unit; source: row.modelData.token }
                    Label { x: 40 * root.unit; width: root.nameWidth - x; height: parent.height; visible: width > 40 * root.unit; text: row.modelData.name; size: 17 * root.zoom; smallest: Math.max(13, root.smallest); face: Theme.bold }
                }
                Repeater {
                    model: row.modelData.cells

                    Rectangle {
                        id: cell

                        required property RentCell modelData

                        width: root.cellWidth
                        height: root.cellHeight
                        radius: 9 * root.unit
                        color: modelData.text ? Qt.tint(Theme.cream, Qt.alpha(Theme.gold, modelData.share)) : "transparent"
                        border.color: Theme.paper
                        border.width: 2 * root.unit

                        Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: cell.modelData.text; size: 18 * root.zoom; smallest: Math.max(13, root.smallest); face: Theme.bold }
                    }
                }
            }
        }
    }
}
