pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Dice that were flicked roll out over the table. They show the throw that the game has already made.
Item {
    id: root

    required property TurnPanelView turnPanel
    property point from
    property point to
    // From 0 to 1, and on past that while they lie still.
    property real progress: 0
    readonly property real rolled: 1 - Math.pow(1 - Math.min(1, progress), 3)

    function fling(origin: point, way: point): void {
        const margin = 90 * Theme.u, reach = Math.max(3, 260 * Theme.u / Math.hypot(way.x, way.y));
        const within = (value, most) => Math.max(margin, Math.min(most - margin, value));
        from = origin;
        to = Qt.point(within(origin.x + reach * way.x, width), within(origin.y + reach * way.y, height));
        roll.restart();
    }

    objectName: "flung"
    visible: roll.running

    NumberAnimation { id: roll; target: root; property: "progress"; from: 0; to: 2; duration: 1400 * Theme.pace }
    Repeater {
        model: root.visible ? 2 : 0

        Die {
            required property int index

            x: root.from.x + (root.to.x - root.from.x) * root.rolled + (index - 1) * 74 * Theme.u
            y: root.from.y + (root.to.y - root.from.y) * root.rolled + (index * root.rolled - 1) * 30 * Theme.u
            width: 66 * Theme.u
            rotation: (index ? 700 : -620) * (1 - root.rolled) + 24 * index - 12
            value: ((root.turnPanel.dice[index] ?? 1) - 1 + Math.floor((1 - root.rolled) * (11 + 3 * index))) % 6 + 1
        }
    }
}
