pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The best and the worst investments.
Grid {
    id: root

    // Above 1 on the large screen, which also has a smallest size for text.
    property real zoom: 1
    property real smallest: 0
    readonly property real unit: zoom * Theme.u
    required property Charts charts

    columns: width > height ? 2 : 1
    spacing: 14 * root.unit

    Repeater {
        model: 2

        Column {
            id: column

            required property int index

            width: (root.width + root.spacing) / root.columns - root.spacing
            spacing: 6 * root.unit

            Label { text: column.index ? qsTr("Worst") : qsTr("Best"); size: 20 * root.zoom; face: Theme.heading }
            Repeater {
                model: column.index ? root.charts.worst : root.charts.best

                LogLine {
                    width: column.width
                    height: (root.zoom > 1 ? 84 : 62) * root.unit
                    size: 17 * root.zoom
                    zoom: root.zoom
                    smallest: Math.max(13, root.smallest)
                }
            }
        }
    }
}
