pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The rent that each player has paid to each of the others.
Item {
    id: root

    property alias rows: repeater.model
    readonly property real nameWidth: (width > 700 * Theme.u ? 200 : 44) * Theme.u
    readonly property real cellWidth: (width - nameWidth) / Math.max(1, repeater.count)
    readonly property real cellHeight: Math.min(64 * Theme.u, height / (repeater.count + 1))

    Repeater {
        id: repeater

        Item {
            id: row

            required property RentRow modelData
            required property int index

            Picture { x: root.nameWidth + (row.index + 0.5) * root.cellWidth - width / 2; y: root.cellHeight - height - 2 * Theme.u; width: 32 * Theme.u; source: row.modelData.token }
            Row {
                y: (row.index + 1) * root.cellHeight

                Item {
                    width: root.nameWidth
                    height: root.cellHeight

                    Picture { anchors.verticalCenter: parent.verticalCenter; width: 32 * Theme.u; source: row.modelData.token }
                    Label { x: 40 * Theme.u; width: root.nameWidth - x; height: parent.height; visible: width > 40 * Theme.u; text: row.modelData.name; size: 17; smallest: 13; face: Theme.bold }
                }
                Repeater {
                    model: row.modelData.cells

                    Rectangle {
                        id: cell

                        required property RentCell modelData

                        width: root.cellWidth
                        height: root.cellHeight
                        radius: 9 * Theme.u
                        color: modelData.text ? Qt.tint(Theme.cream, Qt.alpha(Theme.gold, modelData.share)) : "transparent"
                        border.color: Theme.paper
                        border.width: 2 * Theme.u

                        Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: cell.modelData.text; size: 18; smallest: 13; face: Theme.bold }
                    }
                }
            }
        }
    }
}
