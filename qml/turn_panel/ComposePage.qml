import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../trade"

Page {
    id: root

    required property TradeView trade

    signal amountWanted(side: TradeSideView)

    TradeSide {
        id: give
        objectName: "give"
        width: (root.width - 12 * Theme.u) / 2
        height: meter.y - 6 * Theme.u
        side: root.trade.give
        editable: true
        onToggled: key => root.trade.toggle(key)
        onAmountWanted: root.amountWanted(side)
    }

    TradeSide {
        objectName: "take"
        anchors.right: parent.right
        width: give.width
        height: give.height
        side: root.trade.take
        editable: true
        onToggled: key => root.trade.toggle(key)
        onAmountWanted: root.amountWanted(side)
    }

    TradeMeter { id: meter; y: (settle.visible ? settle.y : root.footRow.y) - height - 6 * Theme.u; width: root.width; trade: root.trade }
    Toggle {
        id: settle
        objectName: "settles_bill"
        y: root.footRow.y - height - 6 * Theme.u
        width: root.width
        visible: text !== ""
        text: root.trade.settlement
        size: 16
        checked: root.trade.settles
        onActivated: root.trade.toggleSettles()
    }

    ActionButton { id: cancel; y: root.footRow.y; width: root.pane.width / 2 - 3 * Theme.u; action: root.turnPanel.secondary; stacked: true; size: 16 }
    ActionButton { x: root.pane.width - width; y: cancel.y; width: cancel.width; action: root.turnPanel.tertiary; stacked: true; size: 14 }
    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.finish; color: Theme.deep }
}
