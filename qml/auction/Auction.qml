pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "layout.js" as Layout

// The lot, and each bidder's paddle at their seat.
Item {
    id: root

    required property TableView table
    // Where buttons are at their least size, the gaps must give.
    readonly property bool isTight: Theme.target(50) > 62 * Theme.u
    readonly property real gap: (isTight ? 4 : 6) * Theme.u
    readonly property size largestPaddle: Qt.size(264 * Theme.u, Theme.target(48) + 2 * Theme.target(50) + 3 * gap + (isTight ? 0 : 18 * Theme.u))
    readonly property list<int> sides: table.board.players.map(player => !player.present || player.out ? -1 : player.level ? 0 : player.side)
    readonly property var layout: Layout.arrange(width, height, Array.from(sides), largestPaddle, gap, table.turnsToSeats)

    signal amountWanted(paddle: PaddleView, side: int)
    signal menuWanted

    Lot {
        readonly property rect room: root.layout.room
        // Too narrow a lane takes it lengthwise.
        readonly property bool isSideways: room.width < 185 * Theme.u
        readonly property size upright: isSideways ? Qt.size(room.height, room.width) : Qt.size(room.width, room.height)
        readonly property size reach: isSideways ? Qt.size(height / 2, width / 2) : Qt.size(width / 2, height / 2)

        // As near the middle of the table as its room allows.
        x: Math.round(Math.max(room.left + reach.width, Math.min(root.width / 2, room.right - reach.width)) - width / 2)
        y: Math.round(Math.max(room.top + reach.height, Math.min(root.height / 2, room.bottom - reach.height)) - height / 2)
        width: Math.min(upright.width, 534 * Theme.u)
        height: Math.min(upright.height, (width < 400 * Theme.u && upright.height > 480 * Theme.u ? 534 : 190) * Theme.u)
        rotation: isSideways ? (root.table.turnPanel.side === 3 ? 270 : 90) : root.table.turnPanel.side === 2 ? 180 : 0
        table: root.table
        onMenuWanted: root.menuWanted()
    }
    Repeater {
        model: root.table.auction.paddles

        Paddle {
            required property PaddleView modelData
            required property int index
            readonly property var place: root.layout.places[index] ?? {x: 0, y: 0, side: 0}

            objectName: `paddle-${index}`
            number: index
            x: Math.round(place.x - width / 2)
            y: Math.round(place.y - height / 2)
            width: root.layout.paddle.width
            height: root.layout.paddle.height
            gap: root.gap
            rotation: 90 * place.side
            paddle: modelData
            table: root.table
            isTight: root.isTight
            player: root.table.board.players[index]
            onEstateWanted: root.table.estate.toggle(index)
            onAmountWanted: root.amountWanted(paddle, place.side)
        }
    }
}
