pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The whole board, small. Each deed has its owner outside, and its group and buildings inside.
Rectangle {
    id: root

    required property BoardView board
    // The square that the pier shows.
    property int square
    property alias caption: caption.text
    property alias footnote: footnote.text
    readonly property real edge: 5 * Theme.w
    readonly property real depthX: 0.13 * width
    readonly property real depthY: 0.17 * height

    function gridLine(line: int, length: real, depth: real): real {
        return Math.round(line === 0 ? edge : line === 11 ? length - edge : depth + (line - 1) * (length - 2 * depth) / 9);
    }

    function boxOf(square: int): rect {
        const along = square % 10;
        const [column, row] = [[10 - along, 10], [0, 10 - along], [along, 0], [10, along]][Math.floor(square / 10)];
        const left = gridLine(column, width, depthX), top = gridLine(row, height, depthY);
        return Qt.rect(left, top, gridLine(column + 1, width, depthX) - left - 1, gridLine(row + 1, height, depthY) - top - 1);
    }

    objectName: "map"
    radius: 12 * Theme.w
    color: Theme.paper

    Rectangle { x: root.depthX; y: root.depthY; width: root.width - 2 * x; height: root.height - 2 * y; color: Theme.night }
    Repeater {
        model: root.board.squares

        MapSquare {
            required property SquareView modelData
            required property int index
            readonly property rect box: root.boxOf(index)

            objectName: `map-${index}`
            view: modelData
            side: Math.floor(index / 10)
            isCorner: index % 10 === 0
            x: box.x
            y: box.y
            width: box.width
            height: box.height
        }
    }
    Rectangle {
        readonly property rect box: root.boxOf(root.square)

        x: box.x - border.width
        y: box.y - border.width
        width: box.width + 2 * border.width
        height: box.height + 2 * border.width
        radius: 6 * Theme.w
        color: "transparent"
        border.color: Theme.gold
        border.width: 5 * Theme.w
    }
    WallText { id: caption; objectName: "clock"; x: root.depthX + 52 * Theme.w; y: (root.height - height - (footnote.text ? footnote.height : 0)) / 2; width: root.width - 2 * x; horizontalAlignment: Text.AlignHCenter; size: 44; face: Theme.black; color: "white" }
    WallText { id: footnote; objectName: "thinking"; x: caption.x; y: caption.y + caption.height; width: caption.width; height: 66 * Theme.w; horizontalAlignment: Text.AlignHCenter; size: 60; face: Theme.black; color: Theme.gold }
    Repeater {
        model: root.board.players.slice(0, root.board.playerCount)

        Picture {
            required property PlayerView modelData
            required property int index
            readonly property rect box: root.boxOf(modelData.position)
            // Its place inside the ring, next to its square.
            readonly property real ownX: Math.max(root.depthX, Math.min(box.x + (box.width - width) / 2, root.width - root.depthX - width))
            readonly property real ownY: Math.max(root.depthY, Math.min(box.y + (box.height - height) / 2, root.height - root.depthY - height))
            // Those who share a square stand in a row along the ring, away from the nearest corner.
            readonly property real aside: modelData.slot * 22 * Theme.w
            readonly property bool isUpright: modelData.position % 20 <= 10

            objectName: `token-${index}`
            width: (modelData.hasPanel ? 54 : 44) * Theme.w
            x: ownX + (!isUpright ? 0 : box.x < root.width / 2 ? aside : -aside)
            y: ownY + (isUpright ? 0 : box.y < root.height / 2 ? aside : -aside)
            visible: !modelData.out
            source: modelData.token
        }
    }
}
