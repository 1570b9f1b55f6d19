pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Columns, with a mark where the odds would have each.
Row {
    id: root

    // Above 1 on the large screen, which also has a smallest size for text.
    property real zoom: 1
    property real smallest: 0
    readonly property real unit: zoom * Theme.u
    property alias bars: repeater.model
    property int most: repeater.count

    Repeater {
        id: repeater

        Item {
            id: bar

            required property BarRow modelData
            required property int index
            readonly property real room: foot.y - 26 * root.unit

            visible: index < root.most
            width: root.width / root.most
            height: root.height

            Rectangle { id: column; x: 0.15 * bar.width; y: foot.y - height; width: 0.7 * bar.width; height: bar.modelData.share * bar.room; color: Theme.deep }
            Rectangle {
                id: mark

                x: 0.05 * bar.width
                y: foot.y - Math.max(0, bar.modelData.expected) * bar.room - height / 2
                width: 0.9 * bar.width
                height: 6 * root.unit
                visible: bar.modelData.expected >= 0
                radius: height / 2
                color: Theme.gold
                border.color: Theme.ink
                border.width: root.unit
            }
            Label { anchors.horizontalCenter: parent.horizontalCenter; y: Math.min(column.y, mark.y) - height; text: bar.modelData.figure; size: 15 * root.zoom; growth: root.zoom > 1 ? 1 : Theme.textScale; face: Theme.bold }
            Label {
                id: foot

                x: 2 * root.unit
                y: bar.height - height
                width: bar.width - 2 * x
                height: 44 * root.unit
                horizontalAlignment: Text.AlignHCenter
                text: bar.modelData.label
                size: 16 * root.zoom
                smallest: Math.max(11, root.smallest)
                face: Theme.bold
                wrapMode: Text.WordWrap
            }
        }
    }
}
