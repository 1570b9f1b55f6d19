pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "seating.js" as Seating

// Every plaque keeps one place all through a game: near its seat, and outside the square that the hand panel turns in.
Item {
    id: root

    required property TableView table
    property list<rect> obstacles
    // What the buttons that come and go beside the plaques must keep clear of.
    property list<rect> passingObstacles
    readonly property int count: table.board.playerCount
    readonly property rect area: Qt.rect(5 * Theme.u, 5 * Theme.u, width - 10 * Theme.u, height - 10 * Theme.u)
    readonly property size slot: Qt.size(170 * Theme.u, Theme.target(60) + 24 * Theme.u)
    readonly property list<PlayerView> players: table.board.players.slice(0, count)
    readonly property var spots: Seating.arrange(area, Array.from(players).map(player => {
        const [width, height] = player.facing % 2 ? [slot.height, slot.width] : [slot.width, slot.height];
        return {side: table.oneSided ? 2 : player.side, width, height, inRow: table.oneSided};
    }), Array.from(obstacles), Theme.u)
    readonly property var buttonSpots: Seating.beside(area, spots, Array.from(players).map(player => {
        const length = ((player.undo.offered ? 70 : 0) + (player.claim.offered ? 104 : 0)) * Theme.u;
        const [width, height] = player.facing % 2 ? [Theme.target(60), length] : [length, Theme.target(60)];
        return length ? {side: player.side, width, height} : null;
    }), () => Array.from(passingObstacles), 2 * Theme.u)

    function middleOf(player: int): point {
        const plaque = plaques.itemAt(player);
        return plaque.mapToItem(null, plaque.width / 2, plaque.height / 2);
    }

    component Seated: Item {
        required property int index
        property var spot: null

        visible: Boolean(spot)
        x: spot ? Math.round(spot.x + (spot.width - width) / 2) : 0
        y: spot ? Math.round(spot.y + (spot.height - height) / 2) : 0
    }

    Repeater {
        id: plaques

        model: root.count

        Seated {
            id: seat

            spot: root.spots[index]
            width: root.slot.width
            height: root.slot.height
            rotation: 90 * plaque.player.facing

            Plaque {
                id: plaque

                objectName: `plaque-${seat.index}`
                width: seat.width
                player: root.table.board.players[seat.index]
                onActivated: root.table.estate.toggle(seat.index)
            }
        }
    }
    Repeater {
        model: root.count

        Seated {
            id: extras

            objectName: `beside-${index}`
            spot: root.buttonSpots[index]
            width: buttons.width
            height: buttons.height
            rotation: 90 * buttons.player.facing

            PlaqueButtons { id: buttons; player: root.table.board.players[extras.index] }
        }
    }
}
