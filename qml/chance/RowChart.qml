pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Lying bars, each with its square's sign and name before it and its figure after it.
Item {
    id: root

    property alias rows: repeater.model
    // The size of the text, and the least that it shrinks to.
    property real size: 18
    property real smallest: 10
    readonly property real pitch: Math.min(2.6 * size * Theme.u, height / Math.max(1, repeater.count))
    property real figureShare: 0.25
    readonly property bool isTall: height > width
    readonly property real nameShare: isTall ? 0.42 : 0.36

    objectName: "chart"

    Repeater {
        id: repeater

        Item {
            id: row

            required property ChartRow modelData
            required property int index

            y: index * root.pitch
            width: root.width
            height: root.pitch

            Rectangle {
                id: sign

                y: 0.08 * row.height
                width: height
                height: row.height - 2 * y
                radius: 0.15 * height
                color: row.modelData.look.colour

                Picture { anchors.fill: parent; anchors.margins: (row.modelData.look.kind === Kind.Street ? 0.2 : 0.06) * sign.width; source: row.modelData.look.art }
            }
            Label { id: name; x: 1.25 * sign.width; width: root.nameShare * row.width - x; height: row.height; text: row.modelData.label; size: root.size; smallest: root.smallest; growth: 1; face: Theme.bold; wrapMode: root.isTall ? Text.WordWrap : Text.NoWrap }
            Rectangle {
                id: bar

                x: (root.nameShare + 0.01) * row.width
                y: 0.14 * row.height
                width: Math.max(2, row.modelData.share * (0.97 - root.nameShare - root.figureShare) * row.width)
                height: row.height - 2 * y
                radius: 0.15 * height
                color: Theme.deep
            }
            Label { x: row.width - width; width: root.figureShare * row.width; height: row.height; horizontalAlignment: Text.AlignRight; text: row.modelData.figure; size: root.size; smallest: root.smallest; growth: 1; face: Theme.black }
        }
    }
}
