pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// Columns, each {label, count, share}, and with a mark at `expected` if it has one.
Row {
    id: root

    property var bars: []

    Repeater {
        model: root.bars

        Item {
            id: bar

            required property var modelData
            readonly property real room: foot.y - 26 * Theme.u

            width: root.width / root.bars.length
            height: root.height

            Rectangle { id: column; x: 0.15 * bar.width; y: foot.y - height; width: 0.7 * bar.width; height: bar.modelData.share * bar.room; color: Theme.deep }
            Rectangle {
                id: mark

                x: 0.05 * bar.width
                y: foot.y - (bar.modelData.expected ?? 0) * bar.room - height / 2
                width: 0.9 * bar.width
                height: 6 * Theme.u
                visible: bar.modelData.expected !== undefined
                radius: height / 2
                color: Theme.gold
                border.color: Theme.ink
                border.width: Theme.u
            }
            Label { anchors.horizontalCenter: parent.horizontalCenter; y: Math.min(column.y, mark.y) - height; text: bar.modelData.count; face: Theme.bold }
            Label {
                id: foot

                x: 2 * Theme.u
                y: bar.height - height
                width: bar.width - 2 * x
                height: 44 * Theme.u
                horizontalAlignment: Text.AlignHCenter
                text: bar.modelData.name ?? bar.modelData.total
                size: 16
                smallest: 11
                face: Theme.bold
                wrapMode: Text.WordWrap
            }
        }
    }
}
