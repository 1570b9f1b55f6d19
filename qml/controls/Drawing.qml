import QtQuick
import QtQuick.Shapes

// A shape that hides when it has been scrolled out of its list, since the software renderer would draw it there.
Shape {
    id: root

    property Flickable scroller: null

    // The argument only makes the binding follow the scroller.
    function isInView(scrolled: real): bool {
        const box = mapToItem(scroller, Qt.rect(0, 0, width, height));
        return box.y + box.height > 1 && box.y < scroller.height - 1 && box.x + box.width > 1 && box.x < scroller.width - 1;
    }

    preferredRendererType: Shape.CurveRenderer
    opacity: !scroller?.interactive || isInView(scroller.contentX + scroller.contentY + scroller.contentHeight + scroller.height) ? 1 : 0
    Component.onCompleted: {
        let item = parent;
        while (item && !(item instanceof Flickable))
            item = item.parent;
        scroller = item as Flickable;
    }
}
