import QtQuick
import Kleppesto
import ".."
import "../controls"

// A picture on the pier, with its words beside it.
Item {
    id: root

    required property Poster poster

    objectName: "poster"

    Rectangle {
        id: sheet

        x: (root.width - width) / 2
        width: root.poster.text ? root.width : frame.width + 2 * frame.x
        height: root.height
        topLeftRadius: 20 * Theme.w
        topRightRadius: 20 * Theme.w
        color: Theme.paper

        Rectangle {
            id: frame

            x: 16 * Theme.w
            y: x
            width: root.poster.isScenery ? Math.min(0.42 * root.width, 2.25 * height) : height
            height: sheet.height - 2 * y
            color: Theme.deep

            Picture { anchors.fill: parent; anchors.margins: root.poster.isScenery ? 0 : 16 * Theme.w; fillMode: root.poster.isScenery ? Image.PreserveAspectCrop : Image.PreserveAspectFit; source: root.poster.art }
        }
        WallText { objectName: "story"; x: frame.x + frame.width + 32 * Theme.w; y: frame.y; width: Math.max(0, sheet.width - x - 24 * Theme.w); height: frame.height; text: root.poster.text; size: 56; face: Theme.heading; wraps: true }
    }
}
