pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The two sides of a trade, on the pier.
Item {
    id: root

    required property BroadcastView broadcast

    component Side: Rectangle {
        id: side

        required property TradeColumn column

        width: (root.width - 100 * Theme.w) / 2
        height: root.height
        topLeftRadius: 20 * Theme.w
        topRightRadius: 20 * Theme.w
        color: Theme.paper

        Picture { x: 16 * Theme.w; y: 12 * Theme.w; width: 72 * Theme.w; source: side.column.token }
        WallText { x: 102 * Theme.w; y: 8 * Theme.w; width: side.width - x - 12 * Theme.w; height: 80 * Theme.w; text: side.column.title; size: 48; face: Theme.heading }
        Repeater {
            model: side.column.lots

            Item {
                id: lot

                required property LotRow modelData
                required property int index

                y: (96 + 72 * index) * Theme.w
                height: 64 * Theme.w

                Rectangle {
                    x: 20 * Theme.w
                    width: lot.height
                    height: width
                    radius: 10 * Theme.w
                    color: lot.modelData.look.colour

                    Picture { anchors.centerIn: parent; width: 42 * Theme.w; source: lot.modelData.look.art }
                }
                WallText { x: 102 * Theme.w; width: side.width - x - 12 * Theme.w; height: lot.height; text: lot.modelData.text; size: 44 }
            }
        }
    }

    Side { objectName: "give"; column: root.broadcast.give }
    Rectangle {
        anchors.centerIn: parent
        width: 84 * Theme.w
        height: width
        radius: width / 2
        color: Theme.gold

        Pictogram { anchors.centerIn: parent; name: "arrow-left-right"; size: 52 * Theme.w / Theme.u }
    }
    Side { objectName: "take"; x: root.width - width; column: root.broadcast.take }
}
