import QtQuick
import ".."

// Two columns side by side where the sheet is wide, and one over the other where it is tall.
Sheet {
    id: root

    property alias firstColumn: first.data
    property alias secondColumn: second.data
    property real wideWidth: 920
    property real tallWidth: 560

    bodyWidth: (isWide ? wideWidth : tallWidth) * Theme.u
    bodyHeight: grid.height

    Grid {
        id: grid

        width: parent.width
        columns: root.isWide ? 2 : 1
        spacing: 20 * Theme.u

        Column { id: first; width: (grid.width + grid.spacing) / grid.columns - grid.spacing; spacing: 8 * Theme.u }
        Column { id: second; width: first.width; spacing: first.spacing }
    }
}
