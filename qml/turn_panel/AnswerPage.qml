pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../trade"

// "Yes" stands to the left, away from where the trade was put forward and the tablet handed over.
Page {
    id: root

    required property TradeView trade
    // Nothing here scrolls, so that nobody says yes to what they have not seen.
    readonly property bool isLarge: Math.max(trade.give.goods.count, trade.take.goods.count) > (trade.settles ? 2 : 3)

    Label {
        id: heading
        objectName: "panel-title"
        x: 2 * Theme.u
        width: root.width - x
        height: (root.isLarge ? 26 : 32) * Theme.u
        text: root.turnPanel.title
        size: 24
        smallest: 11
        face: Theme.heading
    }

    Loader {
        y: heading.height + (root.isLarge ? 2 : 8) * Theme.u
        width: root.width
        height: meter.y - y - 5 * Theme.u
        sourceComponent: root.isLarge ? large : columns
    }
    Component { id: large; LargeTrade { trade: root.trade } }
    Component {
        id: columns

        Row {
            id: both

            spacing: 12 * Theme.u

            TradeSide { id: give; objectName: "give"; width: (root.width - both.spacing) / 2; height: both.height; side: root.trade.give }
            TradeSide { objectName: "take"; width: give.width; height: both.height; side: root.trade.take }
        }
    }

    TradeMeter { id: meter; y: (settles.visible ? settles.y : root.footRow.y) - height - 5 * Theme.u; width: root.width; height: (root.isLarge ? 22 : 30) * Theme.u; trade: root.trade }
    Rectangle {
        id: settles
        y: root.footRow.y - height - 6 * Theme.u
        width: root.width
        height: (root.isLarge ? 24 : 34) * Theme.u
        visible: root.trade.settles
        radius: 10 * Theme.u
        color: Theme.lit

        Label { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: root.trade.settlement; size: 16; face: Theme.bold }
    }

    ActionButton { y: root.footRow.y; width: root.pane.width; action: root.turnPanel.primary }
    ActionButton { id: counter; x: root.footRow.x; y: root.footRow.y; width: 140 * Theme.u; action: root.turnPanel.secondary }
    ActionButton { anchors.fill: root.footRow; anchors.leftMargin: counter.visible ? counter.width + 8 * Theme.u : 0; action: root.turnPanel.finish }
}
