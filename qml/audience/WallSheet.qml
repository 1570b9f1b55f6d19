import QtQuick
import ".."

// A heading in the sky, over one sheet of paper that fills the rest of the large screen.
Item {
    id: root

    default property alias content: body.data
    property alias title: heading.text

    SkyPlate { width: heading.inkWidth + 2 * (heading.x - x); height: heading.height }
    WallText { id: heading; objectName: "headline"; x: 40 * Theme.w; y: 14 * Theme.w; width: root.width - x - 110 * Theme.w; height: 96 * Theme.w; size: 64; face: Theme.heading }
    Rectangle {
        x: 28 * Theme.w
        y: 124 * Theme.w
        width: root.width - 2 * x
        height: root.height - y - x
        radius: 24 * Theme.w
        color: Theme.paper

        Item { id: body; anchors.fill: parent; anchors.margins: 24 * Theme.w }
    }
}
