pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Shapes
import ".."
import "../controls"

// Each player's worth over time. Each line ends in its player's token.
Item {
    id: root

    property var curves: ({})
    // Where the replay is, or below 0.
    property real marker: -1
    property real size: 14
    readonly property real tokenSize: 2 * size * Theme.u

    objectName: "curves"
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Worth over time")

    Label { id: topLabel; text: root.curves.top ?? ""; size: root.size; color: Theme.mute }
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
            model: root.curves.lines?.length ?? 0

            Drawing {
                id: curve

                required property int index
                readonly property var line: root.curves.lines?.[index] ?? {heights: [0, 0], colour: "black", token: ""}
                readonly property var heights: Array.from(line.heights)

                anchors.fill: parent

                ShapePath {
                    strokeColor: curve.line.colour
                    strokeWidth: root.size / 4 * Theme.u
                    fillColor: "transparent"
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline { path: curve.heights.map((share, at) => Qt.point(at / (curve.heights.length - 1) * plot.width, (1 - share) * plot.height)) }
                }
                Picture {
                    x: plot.width - width / 2
                    y: (1 - curve.heights[curve.heights.length - 1]) * plot.height - width / 2
                    width: root.tokenSize
                    source: curve.line.token
                }
            }
        }
    }
}
