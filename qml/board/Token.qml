import QtQuick
import ".."
import "../controls"

Item {
    id: root

    required property Square square
    // Its place among those on the square.
    property int slot
    property url art
    property bool jailed: false
    property real zoom: 1
    property int hopTime
    // How much it grows at the top of a hop.
    property real lift: 0.45
    // The square it last stood on, and the one it is hopping from.
    property Square last: null
    property Square origin: null
    property real progress: 1
    readonly property rect spot: square ? place(square.berth, Math.max(square.view.tokens, slot + 1)) : Qt.rect(0, 0, 1, 1)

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
        return Qt.rect(square.x + berth.x + offset(slot % best.columns, best.columns, berth.width),
                       square.y + berth.y + offset(Math.floor(slot / best.columns), best.rows, berth.height),
                       best.size, best.size);
    }

    opacity: square && square.view.faded ? 0.45 : 1
    x: spot.x + (origin ? (1 - progress) * (origin.x + origin.berth.x + (origin.berth.width - width) / 2 - spot.x) : 0)
    y: spot.y + (origin ? (1 - progress) * (origin.y + origin.berth.y + (origin.berth.height - height) / 2 - spot.y) : 0)
    width: spot.width
    height: spot.height
    scale: 1 + lift * Math.sin(Math.PI * progress)
    onSquareChanged: {
        origin = last;
        last = square;
        if (origin && Theme.pace)
            hop.restart();
    }
    Component.onCompleted: last = square

    NumberAnimation {
        id: hop
        target: root
        property: "progress"
        from: 0
        to: 1
        duration: root.hopTime * Theme.pace
        easing.type: Easing.InOutSine
    }

    Picture {
        id: figure
        anchors.centerIn: parent
        width: root.width * root.zoom
        source: root.art

        Rectangle {
            visible: root.jailed
            x: 0.62 * figure.width
            y: -0.12 * figure.width
            width: 0.52 * figure.width
            height: width
            radius: width / 2
            border.color: Theme.ink
            border.width: Theme.u

            Pictogram {
                anchors.centerIn: parent
                width: 0.68 * parent.width
                height: width
                name: "hourglass"
            }
        }
    }
}
