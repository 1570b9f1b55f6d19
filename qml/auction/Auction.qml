pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "layout.js" as Layout

// The lot, and each bidder's paddle at their seat.
Item {
    id: root

    required property TableView table
    readonly property size paddleSize: Qt.size(264 * Theme.u, Theme.target(48) + 2 * Theme.target(51) + 18 * Theme.u)
    // The least width and height that it takes.
    readonly property real span: 2 * paddleSize.height + 202 * Theme.u
    readonly property var sides: table.board.players.map(player => !player.present || player.out ? -1 : player.level ? 0 : player.side)
    readonly property var layout: Layout.arrange(width, height, sides, paddleSize, 6 * Theme.u, table.turnsToSeats)

    signal amountWanted(paddle: PaddleView, side: int)
    signal menuWanted

    Lot {
        readonly property rect room: root.layout.room

        x: room.x + (room.width - width) / 2
        y: room.y + (room.height - height) / 2
        width: Math.min(room.width, 534 * Theme.u)
        height: Math.min(room.height, (width < 400 * Theme.u ? 534 : 190) * Theme.u)
        rotation: root.table.hand.side === 2 ? 180 : 0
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
            x: Math.round(place.x - width / 2)
            y: Math.round(place.y - height / 2)
            width: root.paddleSize.width
            height: root.paddleSize.height
            rotation: 90 * place.side
            paddle: modelData
            player: root.table.board.players[index]
            onAmountWanted: root.amountWanted(paddle, place.side)
        }
    }
}
