pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "seating.js" as Seating

// Every plaque at its player's seat, clear of the hand panel.
Item {
    id: root

    required property TableView table
    property list<rect> obstacles
    readonly property int count: table.board.playerCount
    property bool ready: false
    // Arranged once, after all that a press changes.
    readonly property string wishes: JSON.stringify([ready && boxes(), Array.from(obstacles), width, height, Theme.u])
    property var spots: []

    // A signal, since a delayed function would outlive the table.
    signal arrangingDue

    function boxes(): var {
        return Array.from({length: plaques.count}, (_, index) => {
            const plaque = plaques.itemAt(index) as Plaque;
            if (!plaque || plaque.player.holdsHand)
                return null;
            const side = table.oneSided ? (table.hand.side + 2) % 4 : plaque.player.side;
            const [width, height] = plaque.player.facing % 2 ? [plaque.height, plaque.width] : [plaque.width, plaque.height];
            return {side, width, height, inRow: table.oneSided};
        });
    }

    function arrange(): void {
        const margin = 10 * Theme.u;
        const area = Qt.rect(margin, margin, width - 2 * margin, height - 2 * margin);
        spots = Seating.arrange(area, boxes(), Array.from(obstacles), 6 * Theme.u);
    }

    function middleOf(player: int): point {
        const plaque = plaques.itemAt(player);
        return plaque.mapToItem(null, plaque.width / 2, plaque.height / 2);
    }

    onWishesChanged: Qt.callLater(arrangingDue)
    onArrangingDue: arrange()
    Component.onCompleted: {
        ready = true;
        arrange();
    }

    Repeater {
        id: plaques
        model: root.count

        Plaque {
            required property int index
            readonly property var spot: root.spots[index] ?? null

            objectName: `plaque-${index}`
            player: root.table.board.players[index]
            visible: spot !== null
            x: spot ? Math.round(spot.x + (spot.width - width) / 2) : 0
            y: spot ? Math.round(spot.y + (spot.height - height) / 2) : 0
            rotation: 90 * player.facing
        }
    }
}
