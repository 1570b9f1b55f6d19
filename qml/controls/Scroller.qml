import QtQuick
import ".."

// A list that shows when there is more of it.
ListView {
    id: root

    clip: true
    // The software renderer does not clip a shape that lies wholly outside.
    layer.enabled: interactive
    spacing: 6 * Theme.u
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height + 1 || contentWidth > width + 1
    Keys.onUpPressed: flick(0, 900 * Theme.u)
    Keys.onDownPressed: flick(0, -900 * Theme.u)

    Rectangle {
        parent: root
        visible: root.contentHeight > root.height + 1
        x: root.width - width
        y: root.visibleArea.yPosition * root.height
        width: 5 * Theme.u
        height: Math.max(root.visibleArea.heightRatio * root.height, 12 * Theme.u)
        radius: width / 2
        color: Qt.alpha(Theme.mute, 0.6)
    }
}
