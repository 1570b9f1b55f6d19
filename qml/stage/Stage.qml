pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../hand"
import "../story"

// The middle of the large screen: whose turn it is, what is going on, and how things stand.
Item {
    id: root

    required property TableView table
    property alias backdrop: scenery.source
    readonly property StageView stage: table.stage
    readonly property PlayerView player: table.board.players[stage.turn]
    // Left free for the tokens.
    property real lane
    readonly property real gap: 10 * Theme.u

    Scenery { id: scenery; anchors.fill: parent; isBackdrop: true; radius: 14 * Theme.u }
    Panel {
        id: news

        objectName: "sheet"
        x: root.lane
        y: root.lane
        width: root.width - 2 * x
        height: 0.36 * root.height

        Rectangle {
            id: banner

            width: 0.27 * news.width
            height: news.height
            topLeftRadius: news.radius
            bottomLeftRadius: news.radius
            color: root.player.colour

            Picture { anchors.horizontalCenter: parent.horizontalCenter; y: 0.08 * banner.height; width: 0.52 * banner.height; source: root.player.token }
            Label {
                objectName: "turn"
                x: 10 * Theme.u
                y: 0.62 * banner.height
                width: banner.width - 2 * x
                height: 0.35 * banner.height
                horizontalAlignment: Text.AlignHCenter
                text: root.player.name
                size: 46
                smallest: 20
                face: Theme.heading
                color: "white"
                wrapMode: Text.WordWrap
            }
        }
        Label {
            id: headline

            objectName: "headline"
            x: banner.width + 22 * Theme.u
            y: 10 * Theme.u
            width: tray.x - x - root.gap
            height: (root.stage.detail ? 0.38 : 0.9) * news.height
            text: root.stage.headline
            size: 46
            smallest: 26
            face: Theme.heading
            wrapMode: Text.WordWrap
        }
        Label {
            objectName: "detail"
            x: headline.x
            y: headline.y + headline.height
            width: headline.width
            height: news.height - y - 10 * Theme.u
            verticalAlignment: Text.AlignTop
            text: root.stage.detail
            size: 34
            smallest: 16
            face: Theme.bold
            wrapMode: Text.Wrap
        }
        DiceTray {
            id: tray

            x: news.width - width - root.gap
            y: root.gap
            width: 196 * Theme.u
            height: news.height - 2 * y
            diceTop: 0.06
            hand: root.table.hand
            text: tumbling || String(root.stage.art) ? "" : root.table.hand.dice[0] + root.table.hand.dice[1]

            Rectangle {
                anchors.fill: parent
                visible: String(root.stage.art) !== ""
                radius: tray.radius
                color: tray.color

                Picture { anchors.centerIn: parent; width: 140 * Theme.u; source: root.stage.art }
            }
        }
    }
    Panel {
        id: standings

        objectName: "standings"
        x: root.lane
        y: news.y + news.height + root.gap
        width: 0.56 * news.width
        height: root.height - y - root.lane

        Repeater {
            model: root.stage.standings

            Rectangle {
                id: row

                required property CashRow modelData
                required property int index

                x: 6 * Theme.u
                y: x + index * height
                width: standings.width - 2 * x
                height: (standings.height - 2 * x) / Math.max(4, root.stage.standings.count)
                radius: 12 * Theme.u
                color: modelData.hasTurn ? Theme.lit : "transparent"

                Picture { x: 6 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: 0.86 * row.height; source: row.modelData.token }
                Label { x: row.height + 10 * Theme.u; width: cash.x - x - root.gap; height: row.height; text: row.modelData.name; size: 36; smallest: 18; face: Theme.heading }
                Label { id: cash; x: row.width - width - 10 * Theme.u; height: row.height; text: row.modelData.cash; size: row.height > 50 * Theme.u ? 36 : 28; face: Theme.black }
            }
        }
    }
    Panel {
        x: standings.x + standings.width + root.gap
        y: standings.y
        width: root.width - x - root.lane
        height: standings.height

        Curves { anchors.fill: parent; anchors.margins: root.gap; chart: root.stage.worth; size: 22 }
    }
}
