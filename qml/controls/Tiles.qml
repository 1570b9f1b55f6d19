import QtQuick
import ".."

// A long list in columns. Only what is in view is made.
GridView {
    id: root

    property int across: 2
    property real tileHeight: Theme.target(56)
    readonly property real tileWidth: cellWidth - 6 * Theme.u

    clip: true
    currentIndex: -1
    // Tiles that are made ahead in the background would make Qt warn if the list closes first.
    cacheBuffer: 0
    cellWidth: Math.floor(width / across)
    cellHeight: tileHeight + 6 * Theme.u
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1
    keyNavigationEnabled: false
    Keys.onUpPressed: flick(0, 900 * Theme.u)
    Keys.onDownPressed: flick(0, -900 * Theme.u)

    ScrollMark { parent: root; list: root }
}
