import QtQuick
import Kleppesto
import ".."
import "../audience"
import "../controls"

// A few words for the class, beside a picture.
WallPage {
    id: root

    required property LessonPageView view

    title: view.title

    Picture { id: art; x: 20 * Theme.w; y: (parent.height - height) / 2; width: 0.24 * parent.width; source: root.view.art }
    WallText { objectName: "detail"; x: art.x + art.width + 60 * Theme.w; width: parent.width - x - 30 * Theme.w; height: parent.height; text: root.view.text; size: 76; wraps: true }
}
