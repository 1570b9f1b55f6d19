import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// Shows a street under the finger that drags it, and the place that it would take.
Item {
    id: root

    required property Board board
    readonly property int source: finger.active ? board.squareAt(finger.point.pressPosition) : -1
    readonly property int target: finger.active ? board.squareAt(finger.point.position) : -1
    readonly property bool isDragging: isStreet(source) && target !== source

    function isStreet(square: int): bool {
        return square >= 0 && board.view.squares[square].look.kind === Kind.Street;
    }

    PointHandler { id: finger }
    Rectangle {
        readonly property rect box: root.board.boxOf(Math.max(root.target, 0))

        x: box.x
        y: box.y
        width: box.width
        height: box.height
        visible: root.isDragging && root.isStreet(root.target)
        radius: 7 * Theme.u
        color: Qt.alpha(Theme.gold, 0.35)
        border.color: Theme.gold
        border.width: 4 * Theme.u
    }
    Panel {
        objectName: "dragged"
        x: Math.max(0, Math.min(root.width - width, finger.point.position.x - width / 2))
        y: finger.point.position.y + (finger.point.position.y > 110 * Theme.u ? -96 : 50) * Theme.u
        width: name.width + 36 * Theme.u
        height: 52 * Theme.u
        visible: root.isDragging
        color: Theme.lit

        Label { id: name; anchors.centerIn: parent; text: root.isDragging ? root.board.view.squares[root.source].look.name : ""; size: 22; face: Theme.heading }
    }
}
