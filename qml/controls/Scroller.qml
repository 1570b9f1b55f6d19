import QtQuick
import ".."

// A list that shows when there is more of it.
ListView {
    id: root

    readonly property Item focused: Touch.focused

    clip: true
    currentIndex: -1
    cacheBuffer: 0
    // A short list is made whole, so that the Tab key reaches all of it and the scroll mark keeps its size.
    displayMarginBeginning: displayMarginEnd
    displayMarginEnd: 6000 * Theme.u
    spacing: 6 * Theme.u
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1 || contentWidth > width + 1
    keyNavigationEnabled: false
    onFocusedChanged: {
        let item = focused;
        while (item && item.parent !== contentItem)
            item = item.parent;
        if (item && interactive && orientation === ListView.Vertical)
            contentY = Math.max(item.y + item.height - height, Math.min(contentY, item.y));
        else if (item && interactive)
            contentX = Math.max(item.x + item.width - width, Math.min(contentX, item.x));
    }
    Keys.onUpPressed: flick(0, 900 * Theme.u)
    Keys.onDownPressed: flick(0, -900 * Theme.u)

    ScrollMark { parent: root; list: root }
}
