pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Everyone's worth as a bar, and their cash. The richest stands on top.
Item {
    id: root

    required property BroadcastView broadcast
    readonly property int count: broadcast.lanes.count
    readonly property real headHeight: 46 * Theme.w
    readonly property real pitch: Math.min(80 * Theme.w, (height - headHeight) / Math.max(1, count))
    readonly property real size: count > 4 ? 34 : 40
    readonly property real nameX: pitch + 6 * Theme.w
    readonly property real cashWidth: 190 * Theme.w
    readonly property real barX: nameX + 16 * Theme.w + Math.min(0.33 * width, Math.max(...broadcast.lanes.all.map(lane => widthOf(lane.name, ruler.font))))
    readonly property real barRoom: width - barX - cashWidth - 20 * Theme.w

    // The font is an argument only so that the binding follows it.
    function widthOf(words: string, font: font): real {
        return ruler.advanceWidth(words);
    }

    objectName: "race"

    FontMetrics { id: ruler; font.family: Theme.bold.font.family; font.weight: Theme.bold.font.weight; font.pixelSize: Math.ceil(root.size * Theme.w) }
    WallText { x: root.barX; width: root.barRoom; height: root.headHeight; text: qsTr("Worth"); size: 32; color: Theme.mist }
    WallText { x: root.width - width; width: root.cashWidth; height: root.headHeight; horizontalAlignment: Text.AlignRight; text: qsTr("Cash"); size: 32; color: Theme.mist }
    Repeater {
        model: root.broadcast.lanes

        Item {
            id: lane

            required property LaneRow modelData
            required property int index
            // What the cash has just changed by, which takes its place for a moment.
            property string change
            property bool isGain
            property real place: modelData.place

            objectName: `lane-${index}`
            y: root.headHeight + place * root.pitch
            width: root.width
            height: root.pitch - 6 * Theme.w

            Behavior on place { NumberAnimation { duration: 300 * Theme.pace } }

            Connections {
                target: root.broadcast.board.players[lane.index]

                function onCashMoved(words: string, isGain: bool): void {
                    lane.change = words;
                    lane.isGain = isGain;
                    fading.restart();
                }
            }
            Timer { id: fading; interval: 2500; onTriggered: lane.change = "" }
            Picture { width: lane.height; source: lane.modelData.token }
            WallText { x: root.nameX; width: root.barX - x - 12 * Theme.w; height: lane.height; text: lane.modelData.name; size: root.size; color: lane.modelData.isMarked ? Theme.gold : "white" }
            Rectangle {
                id: bar

                x: root.barX
                y: (lane.height - height) / 2
                width: root.barRoom * (lane.modelData.bar.cash + lane.modelData.bar.deeds + lane.modelData.bar.buildings)
                height: Math.min(lane.height, 60 * Theme.w)
                radius: 8 * Theme.w
                color: lane.modelData.colour
                border.color: "white"
                border.width: Math.round(3 * Theme.w)
            }
            WallText {
                objectName: "worth"
                x: bar.x + (naturalWidth + 24 * Theme.w > bar.width && bar.width < root.barRoom / 2 ? bar.width : 0) + 12 * Theme.w
                width: x > bar.x + bar.width ? root.barX + root.barRoom - x : bar.width - 24 * Theme.w
                height: lane.height
                text: lane.modelData.worth
                size: root.size
                face: Theme.black
                color: "white"
            }
            WallText {
                objectName: "cash"
                x: root.width - width
                width: root.cashWidth
                height: lane.height
                horizontalAlignment: Text.AlignRight
                text: lane.change || lane.modelData.cash
                size: root.size
                face: Theme.black
                color: !lane.change ? "white" : lane.isGain ? Theme.gold : "#FFB4A6"
            }
        }
    }
}
