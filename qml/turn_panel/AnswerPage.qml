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
    readonly property bool isLarge: Math.max(trade.give.goods.count, trade.take.goods.count) > (trade.settles || motive.text ? 2 : 3)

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

    Label { id: motive; objectName: "panel-detail"; x: heading.x; y: heading.height; width: heading.width; height: text ? 22 * Theme.u : 0; text: root.turnPanel.detail; size: 16; smallest: 11; color: Theme.mute }
    Loader {
        y: motive.y + motive.height + (root.isLarge ? 2 : 8) * Theme.u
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

    ActionButton { id: yes; y: root.footRow.y; width: keep.visible ? 140 * Theme.u : root.pane.width; action: root.turnPanel.primary }
    ActionButton { id: counter; x: yes.width + 12 * Theme.u; y: root.footRow.y; width: (keep.visible ? 104 : 140) * Theme.u; action: root.turnPanel.secondary; stacked: true; size: 14 }
    ActionButton { id: keep; x: counter.x + counter.width + 6 * Theme.u; y: root.footRow.y; width: counter.width; action: root.turnPanel.tertiary; stacked: true; size: 14 }
    ActionButton {
        x: keep.visible ? keep.x + keep.width + 6 * Theme.u : counter.visible ? keep.x : counter.x
        y: root.footRow.y
        width: root.width - x
        action: root.turnPanel.finish
    }
}
