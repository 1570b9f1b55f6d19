pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

// Each player's worth over time. Each line ends in its player's token and name.
Item {
    id: root

    required property WorthChart chart
    // Where the replay is, or below 0.
    property real marker: -1
    property real size: 14
    readonly property real tokenSize: 2 * size * Theme.u
    readonly property real nameRoom: Math.min(10 * size * Theme.u, 0.26 * width)

    objectName: "curves"
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Worth over time")

    Label { id: topLabel; y: plot.y - height / 2; text: root.chart.top; size: root.size; growth: 1; color: Theme.mute }
    Label { x: plot.x - width - 6 * Theme.u; y: plot.y + plot.height - height / 2; text: root.chart.bottom; size: root.size; growth: 1; color: Theme.mute }
    Label { id: foot; x: plot.x; y: root.height - height; text: root.chart.first; size: root.size; growth: 1; color: Theme.mute }
    Label { x: plot.x + plot.width - width; y: foot.y; text: root.chart.last; size: root.size; growth: 1; color: Theme.mute }
    Item {
        id: plot

        // Each name stands by the end of its line, and gives way to those above it.
        readonly property list<real> nameTops: {
            const pitch = 1.3 * root.size * Theme.u;
            const ends = root.chart.lines.all.map((line, index) => ({index, y: (1 - line.heights[line.heights.length - 1]) * height - pitch / 2}));
            const tops = ends.map(() => 0);
            let floor = -Infinity;
            ends.sort((one, other) => one.y - other.y).forEach((end, place) => {
                floor = Math.min(Math.max(end.y, floor + pitch), height + pitch / 2 - (ends.length - place) * pitch);
                tops[end.index] = floor;
            });
            return tops;
        }

        anchors.fill: parent
        anchors.leftMargin: topLabel.width + 6 * Theme.u
        anchors.topMargin: root.tokenSize / 2
        anchors.rightMargin: root.tokenSize / 2 + root.nameRoom
        anchors.bottomMargin: foot.height + root.tokenSize / 2

        Repeater {
            model: 3

            Rectangle {
                required property int index

                y: index * plot.height / 2
                width: plot.width
                height: Theme.u
                color: Theme.line
            }
        }
        Rectangle { x: root.marker * plot.width; width: 2 * Theme.u; height: plot.height; visible: root.marker >= 0; color: Theme.mute }
        Repeater {
            model: root.chart.lines

            Drawing {
                id: curve

                required property CurveRow modelData
                required property int index
                readonly property list<real> heights: modelData.heights
                // Lines that have the same values lie side by side, and not on each other.
                readonly property real lane: (index - (root.chart.lines.count - 1) / 2) * root.size / 4 * Theme.u

                anchors.fill: parent

                ShapePath {
                    strokeColor: curve.modelData.colour
                    strokeWidth: root.size / 4 * Theme.u
                    fillColor: "transparent"
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline { path: Array.from(curve.heights).map((share, at) => Qt.point(at / (curve.heights.length - 1) * plot.width, (1 - share) * plot.height + curve.lane)) }
                }
                Label {
                    x: plot.width + root.tokenSize / 2 + 4 * Theme.u
                    y: plot.nameTops[curve.index] ?? 0
                    width: root.nameRoom - 4 * Theme.u
                    height: 1.36 * root.size * Theme.u
                    text: curve.modelData.name
                    size: root.size
                    smallest: root.size > 20 ? root.size : 8
                    growth: 1
                    face: Theme.bold
                    color: curve.modelData.colour
                }
                Picture {
                    x: plot.width - width / 2
                    y: (1 - curve.heights[curve.heights.length - 1]) * plot.height - width / 2
                    width: root.tokenSize
                    source: curve.modelData.token
                }
            }
        }
    }
}
