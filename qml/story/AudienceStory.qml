pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../audience"

// A game's story on the large screen: the chapter that is open, and how far the replay has come.
WallPage {
    id: root

    required property StoryView view

    title: chapter.legend

    Chapter { id: chapter; width: parent.width; height: caption.y - 10 * Theme.w; story: root.view; isOnWall: true }
    WallText { id: caption; objectName: "caption"; y: parent.height - height; width: parent.width; height: 130 * Theme.w; text: root.view.caption; size: 40; wraps: true }
}
