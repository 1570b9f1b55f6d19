pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../story"

// The chart of the page that is open, on the tablet or on the large screen.
Item {
    id: root

    required property ChanceView view
    property real zoom: 1
    property real smallest: 10
    readonly property bool hasThrows: view.page === ChancePage.Throws

    Bars { anchors.fill: parent; visible: root.hasThrows; bars: root.view.bars; zoom: root.zoom; smallest: root.smallest }
    Row {
        visible: root.hasThrows && root.view.dice.length > 0
        spacing: 4 * root.zoom * Theme.u

        Die { width: 40 * root.zoom * Theme.u; value: root.view.dice[0] ?? 1 }
        Die { width: 40 * root.zoom * Theme.u; value: root.view.dice[1] ?? 1 }
    }
    RowChart { anchors.fill: parent; rows: root.view.rows; size: 18 * root.zoom; smallest: root.smallest; figureShare: root.view.page === ChancePage.Payback ? 0.42 : root.view.page === ChancePage.NextThrow ? 0.26 : 0.14 }
}
