pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "seating.js" as Seating

// Every plaque keeps one place all through a game: near its seat, and outside the square that the turn panel turns in.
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
    readonly property var buttonSpots: Seating.beside(area, spots, Array.from(players).map((player, number) => {
        const length = ((number === table.rivals.speaker ? 170 : 0) + (player.undo.offered ? 70 : 0) + (player.claim.offered ? 104 : 0)) * Theme.u;
        const [width, height] = player.facing % 2 ? [Theme.target(60), length] : [length, Theme.target(60)];
        return length ? {side: player.side, width, height} : null;
    }), () => Array.from(passingObstacles), 2 * Theme.u)

    function middleOf(player: int): point {
        const plaque = plaques.itemAt(player);
        return plaque.mapToItem(null, plaque.width / 2, plaque.height / 2);
    }

    Repeater {
        id: plaques

        model: root.count

        Plaque {
            required property int index
            readonly property var spot: root.spots[index] ?? {x: 0, y: 0, width: 0, height: 0}
            // Its slot has room for the tab below it.
            readonly property real lift: (root.slot.height - height) / 2

            objectName: `plaque-${index}`
            x: Math.round(spot.x + (spot.width - width) / 2 + [0, 1, 0, -1][player.facing] * lift)
            y: Math.round(spot.y + (spot.height - height) / 2 + [-1, 0, 1, 0][player.facing] * lift)
            width: root.slot.width
            rotation: 90 * player.facing
            player: root.table.board.players[index]
            face: root.table.rivals.faces[index] ?? ""
            onActivated: root.table.estate.toggle(index)
        }
    }
    Rectangle {
        id: remark

        readonly property var spot: root.buttonSpots[root.table.rivals.speaker] ?? null
        readonly property PlayerView speaker: root.players[root.table.rivals.speaker] ?? null

        objectName: "remark"
        x: spot ? Math.round(spot.x + (spot.width - width) / 2) : 0
        y: spot ? Math.round(spot.y + (spot.height - height) / 2) : 0
        width: 170 * Theme.u
        height: Theme.target(60)
        rotation: 90 * (speaker?.facing ?? 0)
        visible: spot !== null && !spot.isCramped
        radius: 16 * Theme.u
        color: speaker?.colour ?? "transparent"
        border.color: Theme.paper
        border.width: 2 * Theme.u

        Label { anchors.fill: parent; anchors.margins: 6 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: root.table.rivals.remark; size: 16; smallest: 11; growth: 1; lineHeight: 0.9; face: Theme.bold; color: "white"; wrapMode: Text.Wrap }
    }
    Repeater {
        model: root.count

        PlaqueButtons {
            required property int index
            readonly property var spot: root.buttonSpots[index] ?? null

            objectName: `beside-${index}`
            visible: spot !== null
            x: spot ? Math.round(spot.x + (spot.width - width) / 2) : 0
            y: spot ? Math.round(spot.y + (spot.height - height) / 2) : 0
            rotation: 90 * player.facing
            player: root.table.board.players[index]
        }
    }
}
