import QtQuick
import Kleppesto
import ".."
import "../controls"

// "Yes" stands to the left, away from where the trade was put forward and the tablet handed over.
Page {
    id: root

    required property TradeView trade

    Label {
        id: heading
        objectName: "hand-title"
        x: 2 * Theme.u
        width: root.width - x
        height: 32 * Theme.u
        text: root.hand.title
        size: 24
        smallest: 15
        face: Theme.heading
    }

    TradeSide {
        id: give
        y: heading.height + 8 * Theme.u
        width: (root.width - 12 * Theme.u) / 2
        height: (settles.visible ? settles.y : root.footRow.y) - y - 6 * Theme.u
        side: root.trade.give
    }

    TradeSide {
        anchors.right: parent.right
        y: give.y
        width: give.width
        height: give.height
        side: root.trade.take
    }

    Rectangle {
        id: settles
        y: root.footRow.y - height - 8 * Theme.u
        width: root.width
        height: 34 * Theme.u
        visible: root.trade.settles
        radius: 10 * Theme.u
        color: Theme.lit

        Label { anchors.centerIn: parent; text: root.trade.settlement; size: 16; face: Theme.bold }
    }

    ActionButton { y: root.footRow.y; width: root.pane.width; action: root.hand.primary }
    ActionButton { id: counter; x: root.footRow.x; y: root.footRow.y; width: 140 * Theme.u; action: root.hand.secondary }
    ActionButton { anchors.fill: root.footRow; anchors.leftMargin: counter.visible ? counter.width + 8 * Theme.u : 0; action: root.hand.finish }
}
