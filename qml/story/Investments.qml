pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The best and the worst investments.
Grid {
    id: root

    required property Charts charts

    columns: width > height ? 2 : 1
    spacing: 14 * Theme.u

    Repeater {
        model: 2

        Column {
            id: column

            required property int index

            width: (root.width + root.spacing) / root.columns - root.spacing
            spacing: 6 * Theme.u

            Label { text: column.index ? qsTr("Worst") : qsTr("Best"); size: 20; face: Theme.heading }
            Repeater {
                model: column.index ? root.charts.worst : root.charts.best

                LogLine {
                    width: column.width
                    height: 62 * Theme.u
                    size: 17
                }
            }
        }
    }
}
