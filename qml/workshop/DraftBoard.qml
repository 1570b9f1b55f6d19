pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// A tap selects a square, and a drag moves a street.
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
            readonly property int side: Math.floor(modelData / 10)
            readonly property bool isUpright: side % 2 === 0
            // Beside the group's mark if the gable has room. Else on a narrow street's wall, or a wide one's empty strip.
            readonly property bool fitsGable: isUpright ? root.boxOf(1).width > 76 * Theme.u : box.width <= 1.7 * box.height
            readonly property real inset: 2 * Theme.u
            readonly property real fromPeak: isUpright ? (fitsGable ? 10 : 42) * Theme.u : fitsGable ? inset : box.width - width - inset / 2
            readonly property real along: fitsGable ? (isUpright ? box.width - width - inset : inset) : ((isUpright ? box.width : box.height) - width) / 2

            objectName: "gap"
            z: 2
            x: box.x + [along, box.width - width - fromPeak, along, fromPeak][side]
            y: box.y + [fromPeak, along, box.height - height - fromPeak, along][side]
            icon: "plus"
            color: Theme.deep
        }
    }
}
