pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Any number of properties in the room that there is.
Grid {
    id: root

    property alias model: chips.model
    readonly property real pitch: Math.min(30 * Theme.u, height / Math.max(1, Math.ceil(chips.count / columns)))

    columnSpacing: 2 * Theme.u
    rowSpacing: 0.08 * pitch

    Repeater {
        id: chips

        TradeChip {
            width: (root.width + root.columnSpacing) / root.columns - root.columnSpacing
            height: root.pitch - root.rowSpacing
            em: Math.max(1, Math.min(15 * Theme.u, 0.66 * root.pitch, width / 9))
        }
    }
}
