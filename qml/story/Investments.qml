pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// The best and the worst investments.
Grid {
    id: root

    property var lists: []

    columns: width > height ? 2 : 1
    spacing: 14 * Theme.u

    Repeater {
        model: root.lists

        Column {
            id: column

            required property var modelData
            required property int index

            width: (root.width + root.spacing) / root.columns - root.spacing
            spacing: 6 * Theme.u

            Label { text: column.index ? qsTr("Worst") : qsTr("Best"); size: 20; face: Theme.heading }
            Repeater {
                model: column.modelData

                LogLine {
                    required property var modelData

                    width: column.width
                    height: 62 * Theme.u
                    line: modelData
                    size: 17
                }
            }
        }
    }
}
