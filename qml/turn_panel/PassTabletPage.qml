import QtQuick
import ".."
import "../controls"

// The tablet goes to a trade's receiver. Their button stands clear of both answers on the next page.
Page {
    id: root

    Portrait { width: root.pane.width; height: root.paneFoot.y - 8 * Theme.u; art: root.turnPanel.art }
    Label {
        objectName: "panel-title"
        x: root.footRow.x + 2 * Theme.u
        width: root.width - x
        height: root.middleRow.y - 6 * Theme.u
        text: root.turnPanel.title
        size: 26
        smallest: 18
        face: Theme.heading
        lineHeight: 0.92
        wrapMode: Text.WordWrap
    }
    ActionButton { anchors.fill: root.middleRow; action: root.turnPanel.finish; color: Theme.deep }
    Label {
        objectName: "panel-detail"
        x: root.footRow.x + 2 * Theme.u
        y: root.lowerRow.y + 4 * Theme.u
        width: root.width - x
        height: root.height - y
        verticalAlignment: Text.AlignTop
        text: root.turnPanel.detail
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    ActionButton { anchors.fill: root.paneFoot; action: root.turnPanel.secondary; size: 16 }
}
