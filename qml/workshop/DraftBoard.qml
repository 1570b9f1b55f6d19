pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// A tap takes a square in hand, and a drag moves a street.
Board {
    id: root

    required property WorkshopView workshop

    view: workshop.board
    dragsStreets: true
    onTapped: (square, item) => {
        const control = item as Tappable;
        const isDrag = control.takesFlicks && !Touch.byKeyboard && Math.hypot(control.stroke.x, control.stroke.y) > 30 * Theme.u;
        const target = isDrag ? squareAt(Qt.point(control.landing.x + control.stroke.x, control.landing.y + control.stroke.y)) : square;
        control.stroke = Qt.point(0, 0);
        if (target === square)
            workshop.chooseSquare(square);
        else
            Touch.explain(workshop.moveStreet(square, target), item);
    }

    Repeater {
        model: root.workshop.gaps

        Badge {
            required property int modelData
            readonly property rect box: root.boxOf(modelData)

            z: 2
            x: box.x + (modelData > 30 ? 2 * Theme.u : box.width - width - 2 * Theme.u)
            y: box.y + (modelData > 20 && modelData < 30 ? box.height - height - 10 * Theme.u : modelData < 10 ? 10 * Theme.u : 2 * Theme.u)
            icon: "plus"
            color: Theme.deep
        }
    }
}
