import QtQuick
import Kleppesto
import ".."
import "../controls"

Item {
    id: root

    required property PlayerView player
    required property Square square
    readonly property int position: player.position
    readonly property rect spot: square ? place(square.berth, Math.max(square.view.tokens, player.slot + 1)) : Qt.rect(0, 0, 1, 1)
    readonly property int travelTime: 140 * Theme.pace

    // The grid that gives the largest tokens. Neighbours may overlap a little.
    function place(berth: rect, count: int): rect {
        const pitch = 0.78;
        let best = {size: 0, columns: 1, rows: 1};
        for (let columns = count; columns >= 1; columns--) {
            const rows = Math.ceil(count / columns);
            const size = Math.min(44 * Theme.u, berth.width / (1 + (columns - 1) * pitch), berth.height / (1 + (rows - 1) * pitch));
            if (size > best.size)
                best = {size, columns, rows};
        }
        const offset = (index, all, room) => {
            const step = all > 1 ? Math.min(best.size + Theme.u, (room - best.size) / (all - 1)) : 0;
            return (room - best.size - step * (all - 1)) / 2 + index * step;
        };
        return Qt.rect(square.x + berth.x + offset(player.slot % best.columns, best.columns, berth.width),
                       square.y + berth.y + offset(Math.floor(player.slot / best.columns), best.rows, berth.height),
                       best.size, best.size);
    }

    z: player.holdsHand ? 3 : 2
    visible: player.present && !player.out
    opacity: square && square.view.faded ? 0.45 : 1
    x: spot.x
    y: spot.y
    width: spot.width
    height: spot.height
    onPositionChanged: if (Theme.pace) hop.restart()

    Behavior on x { NumberAnimation { duration: root.travelTime; easing.type: Easing.InOutSine } }
    Behavior on y { NumberAnimation { duration: root.travelTime; easing.type: Easing.InOutSine } }

    SequentialAnimation {
        id: hop
        NumberAnimation { target: figure; property: "scale"; to: 1.5; duration: root.travelTime / 2; easing.type: Easing.OutQuad }
        NumberAnimation { target: figure; property: "scale"; to: 1; duration: root.travelTime; easing.type: Easing.InQuad }
    }

    Picture {
        id: figure
        width: root.width
        source: root.player.token

        Rectangle {
            visible: root.player.jailed
            x: 0.62 * figure.width
            y: -0.12 * figure.width
            width: 0.52 * figure.width
            height: width
            radius: width / 2
            border.color: Theme.ink
            border.width: Theme.u

            Icon {
                anchors.centerIn: parent
                width: 0.68 * parent.width
                height: width
                name: "hourglass"
            }
        }
    }
}
