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
    property bool heldBack: false
    property bool ready: false
    readonly property var spots: ready ? arrange() : []

    function arrange(): var {
        const margin = 10 * Theme.u;
        const boxes = Array.from({length: plaques.count}, (_, index) => {
            const plaque = plaques.itemAt(index) as Plaque;
            const side = table.oneSided ? (table.hand.side + 2) % 4 : plaque.player.side;
            const shown = plaque.player.present && !plaque.player.holdsHand;
            const [width, height] = plaque.player.facing % 2 ? [plaque.height, plaque.width] : [plaque.width, plaque.height];
            return shown ? {side, width, height, inRow: table.oneSided} : null;
        });
        const area = Qt.rect(margin, margin, width - 2 * margin, height - 2 * margin);
        return Seating.arrange(area, boxes, Array.from(obstacles), 6 * Theme.u);
    }

    function middleOf(player: int): point {
        const plaque = plaques.itemAt(player);
        return plaque.mapToItem(null, plaque.width / 2, plaque.height / 2);
    }

    Component.onCompleted: ready = true

    Repeater {
        id: plaques
        model: root.table.players

        Plaque {
            required property PlayerView modelData
            required property int index
            readonly property var spot: root.spots[index] ?? null

            objectName: `plaque-${index}`
            player: modelData
            heldBack: root.heldBack
            visible: spot !== null
            x: spot ? Math.round(spot.x + (spot.width - width) / 2) : 0
            y: spot ? Math.round(spot.y + (spot.height - height) / 2) : 0
            rotation: 90 * modelData.facing
        }
    }
}
