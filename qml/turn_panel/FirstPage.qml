pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Everyone throws, and the highest starts.
Page {
    id: root

    showsDice: true
    diceText: turnPanel.title

    Column {
        x: root.footRow.x

        Repeater {
            model: root.turnPanel.firstThrows.rows

            Rectangle {
                id: row

                required property ThrowerRow modelData

                width: root.footRow.width
                height: Math.min(52 * Theme.u, (root.footRow.y - 6 * Theme.u) / root.turnPanel.firstThrows.rows.count)
                radius: 10 * Theme.u
                color: modelData.starts ? Theme.lit : "transparent"

                Picture { x: 4 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: 32 * Theme.u; source: row.modelData.token }
                Label { x: 42 * Theme.u; width: dice.x - x; height: row.height; text: row.modelData.name; size: 17; smallest: 13; face: Theme.bold }
                Row {
                    id: dice

                    x: row.width - 114 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 3 * Theme.u

                    Repeater {
                        model: row.modelData.dice

                        Die {
                            required property int modelData

                            width: 25 * Theme.u
                            value: modelData
                        }
                    }
                }
                Label { x: row.width - width - 6 * Theme.u; height: row.height; text: row.modelData.totals; size: 16; face: Theme.black }
            }
        }
    }
    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.finish; color: Theme.deep }
}
