pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../audience"
import "../controls"

// A task on the large screen: the question and the players' cash in the sky, and the choices in the race's place.
Harbour {
    id: root

    required property TaskView view

    SkyPlate { width: Math.max(heading.inkWidth, facts.inkWidth) + 2 * (root.margin - x); height: root.horizon - y }
    WallText { id: heading; objectName: "headline"; x: root.margin; y: 14 * Theme.w; width: purses.x - x - 36 * Theme.w; height: 104 * Theme.w; text: root.view.heading; size: 76; face: Theme.display; wraps: true }
    WallText { id: facts; objectName: "detail"; x: root.margin; y: heading.y + heading.height; width: heading.width; height: root.horizon - y - 8 * Theme.w; verticalAlignment: Text.AlignTop; text: root.view.text; size: 44; wraps: true }
    Rectangle {
        id: purses

        readonly property real pitch: Math.min(66, 296 / Math.max(1, root.view.purses.count)) * Theme.w

        objectName: "purses"
        // With one display, the presenter's button stands in the corner.
        x: root.width - width - (root.view.largeScreen.isOnTable ? 100 : 16) * Theme.w
        y: 12 * Theme.w
        width: (root.isNarrow ? 520 : 580) * Theme.w
        height: root.view.purses.count * pitch + 14 * Theme.w
        radius: 20 * Theme.w
        color: Qt.alpha(Theme.paper, 0.93)

        Repeater {
            model: root.view.purses

            Item {
                id: purse

                required property PurseRow modelData
                required property int index

                y: 7 * Theme.w + index * purses.pitch
                height: purses.pitch

                Picture { id: token; x: 12 * Theme.w; y: 3 * Theme.w; width: purse.height - 2 * y; source: purse.modelData.token }
                WallText { x: token.x + token.width + 10 * Theme.w; width: cash.x - x - 14 * Theme.w; height: purse.height; text: purse.modelData.name; size: 36 }
                WallText { id: cash; x: purses.width - width - 16 * Theme.w; width: Math.min(naturalWidth, 210 * Theme.w); height: purse.height; text: purse.modelData.cash; size: 36; face: Theme.black }
            }
        }
    }
    WallPier { y: root.horizon; width: root.width; height: root.pierTop - y; board: root.view.board; square: root.view.square; token: root.view.token }
    Item {
        id: choices

        readonly property real pitch: Math.min(116 * Theme.w, (height - head.height) / Math.max(1, root.view.choices.count))
        readonly property real handsX: width - 500 * Theme.w
        readonly property real barX: width - 370 * Theme.w

        x: root.margin - 12 * Theme.w
        y: root.waterTop + 2 * Theme.w
        width: (map.visible ? map.x - 22 * Theme.w : root.width - x) - x
        height: root.height - y - 8 * Theme.w

        WallText { id: head; objectName: "footnote"; x: choices.barX; width: choices.width - x; height: 46 * Theme.w; text: root.view.footnote; size: 32; color: Theme.mist }
        WallText { x: 12 * Theme.w; width: choices.handsX - x; height: head.height; text: map.visible ? "" : root.view.clock; size: 32; color: Theme.mist }
        Repeater {
            model: root.view.choices

            WallChoice { y: head.height + index * choices.pitch; width: choices.width; height: choices.pitch - 6 * Theme.w; handsX: choices.handsX; barX: choices.barX; task: root.view }
        }
    }
    WallMap {
        id: map

        x: root.width - width - root.margin + 12 * Theme.w
        y: root.waterTop + 22 * Theme.w
        width: Math.min(616 * Theme.w, root.width - 1280 * Theme.w)
        height: root.height - y - 22 * Theme.w
        visible: !root.isNarrow
        board: root.view.board
        square: root.view.square
        caption: root.view.clock
    }
}
