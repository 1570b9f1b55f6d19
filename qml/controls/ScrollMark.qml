import QtQuick
import ".."

Rectangle {
    required property Flickable list

    visible: list.contentHeight > list.height + 1
    x: list.width - width
    y: list.visibleArea.yPosition * list.height
    width: 5 * Theme.u
    height: Math.max(list.visibleArea.heightRatio * list.height, 12 * Theme.u)
    radius: width / 2
    color: Qt.alpha(Theme.mute, 0.6)
}
