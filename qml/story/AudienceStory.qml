import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../scenes"

// A game's story on the large screen.
Item {
    id: root

    required property StoryView view

    StoryBoard { id: replay; anchors.fill: parent; isLarge: true; lane: 42 * Theme.u; story: root.view }
    Panel {
        x: replay.centre.x + replay.lane
        y: replay.centre.y + replay.lane
        width: replay.centre.width - 2 * replay.lane
        height: replay.centre.height - 2 * replay.lane

        // Drawn small and enlarged, so that it reads from afar.
        Chapter { x: 20 * Theme.u; y: 6 * Theme.u; width: (parent.width - 2 * x) / scale; height: (caption.y - y) / scale; scale: 1.85; transformOrigin: Item.TopLeft; story: root.view }
        Label {
            id: caption

            objectName: "caption"
            x: 20 * Theme.u
            y: parent.height - height
            width: parent.width - 2 * x
            height: 76 * Theme.u
            text: root.view.caption
            size: 30
            smallest: 26
            elide: Text.ElideRight
            face: Theme.bold
            wrapMode: Text.Wrap
        }
    }
    SceneFrame { x: replay.centre.x; y: replay.centre.y; width: replay.centre.width; height: replay.centre.height; scene: root.view.scene }
}
