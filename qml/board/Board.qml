pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."

// The ring of squares, and the tokens on it. It fills the window, whatever its shape.
Item {
    id: root

    required property BoardView view
    readonly property bool tall: height > width
    // How far the ring reaches in from the sides, and from the top and bottom.
    readonly property real depthX: Math.min(width * (tall ? 0.151 : 0.1414), 200 * Theme.u)
    readonly property real depthY: Math.min(height * (tall ? 0.1414 : 0.151), 200 * Theme.u)
    readonly property rect centre: Qt.rect(Math.round(depthX), Math.round(depthY), width - 2 * Math.round(depthX),
                                           height - 2 * Math.round(depthY))
    // How many squares have their faces.
    property int built: 40
    readonly property bool hasBegun: built > 0
    readonly property int playerCount: view.playerCount
    property bool ready: false
    property bool dragsStreets: false

    signal tapped(square: int, item: Item)

    // Where line 0 to 11 of the grid lies along one axis.
    function gridLine(line: int, length: real, depth: real): real {
        return Math.round(line === 0 ? 0 : line === 11 ? length : depth + (line - 1) * (length - 2 * depth) / 9);
    }

    function boxOf(square: int): rect {
        const along = square % 10;
        const [column, row] = [[10 - along, 10], [0, 10 - along], [along, 0], [10, along]][Math.floor(square / 10)];
        const left = gridLine(column, width, depthX), top = gridLine(row, height, depthY);
        const gap = Math.max(1, Math.round(Theme.u));
        return Qt.rect(left + gap, top + gap, gridLine(column + 1, width, depthX) - left - 2 * gap,
                       gridLine(row + 1, height, depthY) - top - 2 * gap);
    }

    // -1 for none.
    function squareAt(place: point): int {
        return Array.from({length: 40}, (_, square) => boxOf(square))
                    .findIndex(box => place.x >= box.x - 2 && place.x <= box.x + box.width + 2 && place.y >= box.y - 2 && place.y <= box.y + box.height + 2);
    }

    function focusOn(square: int): void {
        squares.itemAt((square + 40) % 40).forceActiveFocus();
    }

    Component.onCompleted: ready = true

    Timer { interval: 1; repeat: true; running: root.built < 40; onTriggered: root.built += 20 }
    Repeater {
        id: squares
        model: root.view.squares

        Square {
            id: square

            required property SquareView modelData
            required property int index
            readonly property rect box: root.boxOf(index)

            objectName: `square-${index}`
            view: modelData
            takesFlicks: root.dragsStreets && view.look.kind === Kind.Street
            hasFace: index < root.built
            side: Math.floor(index / 10)
            isCorner: index % 10 === 0
            x: box.x
            y: box.y
            width: box.width
            height: box.height
            Keys.onLeftPressed: root.focusOn(index + (index < 10 ? 1 : index > 20 && index <= 30 ? -1 : 0))
            Keys.onRightPressed: root.focusOn(index + (index > 0 && index <= 10 ? -1 : index >= 20 && index < 30 ? 1 : 0))
            Keys.onUpPressed: root.focusOn(index + (index >= 10 && index < 20 ? 1 : index > 30 || !index ? -1 : 0))
            Keys.onDownPressed: root.focusOn(index + (index > 10 && index <= 20 ? -1 : index >= 30 ? 1 : 0))
            onActivated: root.tapped(index, square)
        }
    }

    Repeater {
        model: root.ready && root.hasBegun ? root.view.players.slice(0, root.playerCount) : null

        Token {
            required property PlayerView modelData
            required property int index

            objectName: `token-${index}`
            z: modelData.hasPanel ? 3 : 2
            visible: modelData.present && !modelData.out
            square: squares.itemAt(modelData.position) as Square
            slot: modelData.slot
            art: modelData.token
            jailed: modelData.jailed
            hopTime: jailed ? 480 : 140
        }
    }
    Token {
        objectName: "fairy"
        z: 2
        visible: square !== null
        square: root.ready && root.view.fairy >= 0 ? squares.itemAt(root.view.fairy) as Square : null
        slot: Math.max(0, (square?.view.tokens ?? 0) - 1)
        art: Theme.fairy
        zoom: slot ? 1.15 : 1.35
        hopTime: 650
        lift: 1.6
    }
}
