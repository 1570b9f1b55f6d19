pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The race on a whole sheet: in the standings, as it is counted up, and as the result.
Item {
    id: root

    required property BroadcastView broadcast
    readonly property real pitch: Math.min(230 * Theme.w, height / Math.max(1, broadcast.lanes.count))

    objectName: "standings"

    Repeater {
        model: root.broadcast.lanes

        Rectangle {
            id: lane

            required property LaneRow modelData
            required property int index
            readonly property list<real> shares: [modelData.bar.cash, modelData.bar.deeds, modelData.bar.buildings]
            readonly property real line: (height - 12 * Theme.w) / 2

            objectName: `lane-${index}`
            y: (root.height - root.broadcast.lanes.count * root.pitch) / 2 + modelData.place * root.pitch
            width: root.width
            height: root.pitch - 8 * Theme.w
            radius: 18 * Theme.w
            color: modelData.isMarked ? Theme.lit : Theme.cream

            Picture { id: token; x: 14 * Theme.w; anchors.verticalCenter: parent.verticalCenter; width: Math.min(140 * Theme.w, 0.8 * lane.height); source: lane.modelData.token }
            WallText { id: name; x: token.x + token.width + 20 * Theme.w; y: 10 * Theme.w; width: 0.3 * lane.width; height: lane.line; text: lane.modelData.name; size: 54; face: Theme.heading }
            Row {
                id: bar

                readonly property real room: total.x - x - 16 * Theme.w

                x: name.x + name.width + 16 * Theme.w
                y: name.y + (name.height - height) / 2
                height: Math.min(0.8 * lane.line, 70 * Theme.w)

                Repeater {
                    model: 3

                    Rectangle {
                        required property int index
                        property real share: lane.shares[index]

                        width: bar.room * share
                        height: bar.height
                        color: [Theme.gold, lane.modelData.colour, "white"][index]
                        border.color: Theme.ink
                        border.width: Math.round(2 * Theme.w)

                        Behavior on share { NumberAnimation { duration: 700 * Theme.pace } }
                    }
                }
            }
            WallText { id: total; x: lane.width - width - 20 * Theme.w; y: name.y; width: 270 * Theme.w; height: lane.line; horizontalAlignment: Text.AlignRight; text: lane.modelData.worth; size: 60; face: Theme.black }
            WallText { x: name.x; y: name.y + lane.line - 4 * Theme.w; width: lane.width - x - 20 * Theme.w; height: lane.line; text: lane.modelData.note; size: 38; color: Theme.mute }
        }
    }
}
