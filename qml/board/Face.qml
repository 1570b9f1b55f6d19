import QtQuick
import Kleppesto
import ".."

// What the three kinds of square have in common.
Item {
    required property SquareView view
    property int side: 0
    // Where tokens stand.
    property rect berth
    // In the top or bottom row.
    readonly property bool upright: side % 2 === 0
    // In a side column that is wide enough to set things beside each other.
    readonly property bool wide: !upright && width > 1.7 * height
    readonly property bool narrow: width < 84 * Theme.u
    readonly property bool occupied: view.tokens > 0
}
