pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../trade"

// The deeds that each player was dealt.
Page {
    id: root

    Label { objectName: "panel-title"; width: root.width; height: 24 * Theme.u; text: root.turnPanel.title; size: 18; smallest: 13; face: Theme.bold }
    Column {
        y: 32 * Theme.u
        spacing: (root.turnPanel.dealtDeeds.rows.count > 4 ? 6 : 20) * Theme.u

        Repeater {
            model: root.turnPanel.dealtDeeds.rows

            Row {
                id: row

                required property DealtRow modelData

                spacing: 6 * Theme.u

                Item {
                    width: 120 * Theme.u
                    height: 52 * Theme.u

                    Picture { anchors.horizontalCenter: parent.horizontalCenter; width: 34 * Theme.u; source: row.modelData.token }
                    Label { y: 34 * Theme.u; width: parent.width; horizontalAlignment: Text.AlignHCenter; text: row.modelData.name; size: 13; smallest: 8; face: Theme.bold }
                }
                Repeater {
                    model: row.modelData.deeds.count > 2 ? null : row.modelData.deeds

                    TradeDeed { width: 186 * Theme.u }
                }
                ChipGrid { width: 378 * Theme.u; height: 52 * Theme.u; columns: 2; model: row.modelData.deeds.count > 2 ? row.modelData.deeds : null }
            }
        }
    }
    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.finish; color: Theme.deep }
}
