pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

// Each player's worth over time. Each line ends in its player's token.
Item {
    id: root

    required property WorthChart chart
    // Where the replay is, or below 0.
    property real marker: -1
    property real size: 14
    readonly property real tokenSize: 2 * size * Theme.u

    objectName: "curves"
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Worth over time")

    Label { id: topLabel; text: root.chart.top; size: root.size; color: Theme.mute }
    Item {
        id: plot

        anchors.fill: parent
        anchors.topMargin: topLabel.height
        anchors.rightMargin: root.tokenSize / 2
        anchors.bottomMargin: root.tokenSize / 2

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
                readonly property list<real> heights: modelData.heights

                anchors.fill: parent

                ShapePath {
                    strokeColor: curve.modelData.colour
                    strokeWidth: root.size / 4 * Theme.u
                    fillColor: "transparent"
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline { path: Array.from(curve.heights).map((share, at) => Qt.point(at / (curve.heights.length - 1) * plot.width, (1 - share) * plot.height)) }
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
