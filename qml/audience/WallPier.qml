pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// A close-up of the board: one square in the middle, and its neighbours. The squares slide as the token hops.
Item {
    id: root

    required property BoardView board
    required property int square
    property url token
    property list<int> dice
    readonly property real gap: 18 * Theme.w
    // How many squares stand on each side of the middle one.
    readonly property int reach: width > 1650 * Theme.w ? 2 : 1
    readonly property real middleWidth: (reach === 2 ? 410 : 460) * Theme.w
    readonly property real sideWidth: Math.min(420 * Theme.w, (width - 60 * Theme.w - middleWidth) / (2 * reach) - gap)
    property int lastSquare: -1
    // From 1 to 0 during a step forwards, and from -1 during a step back.
    property real slide: 0

    objectName: "pier"
    onSquareChanged: {
        const steps = (square - lastSquare + 60) % 40 - 20;
        if (Math.abs(steps) === 1 && lastSquare >= 0 && Theme.pace) {
            hop.from = steps;
            hop.restart();
        }
        lastSquare = square;
    }
    Component.onCompleted: lastSquare = square

    NumberAnimation { id: hop; target: root; property: "slide"; to: 0; duration: 130 * Theme.pace }
    Repeater {
        model: 2 * root.reach + 1

        WallHouse {
            required property int index
            readonly property int place: index - root.reach

            objectName: `house-${place}`
            isMiddle: place === 0
            view: root.board.squares[(root.square + place + 40) % 40]
            width: isMiddle ? root.middleWidth : root.sideWidth
            height: (isMiddle ? 272 : 236) * Theme.w
            x: Math.round(root.width / 2 - width / 2 + Math.sign(place) * (root.middleWidth - root.sideWidth) / 2
                          + (place + root.slide) * (root.sideWidth + root.gap))
            y: root.height - height
        }
    }
    Picture {
        objectName: "mover"
        x: (root.width - width) / 2
        y: -24 * Theme.w * Math.sin(Math.PI * Math.abs(root.slide))
        width: 112 * Theme.w
        source: root.token
    }
    Row {
        objectName: "dice"
        x: 40 * Theme.w
        y: 10 * Theme.w
        visible: root.dice.length > 0
        spacing: 10 * Theme.w

        Die { width: 78 * Theme.w; value: root.dice[0] ?? 1 }
        Die { width: 78 * Theme.w; value: root.dice[1] ?? 1 }
    }
}
