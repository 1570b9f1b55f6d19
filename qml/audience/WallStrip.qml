import QtQuick
import ".."

// A row of buttons at the foot of a single display. The large screen's picture is fitted into the room above it.
Item {
    readonly property real gap: 6 * Theme.u

    function fitPicture(): void {
        Theme.fitWall(width, y + height, y);
    }

    objectName: "strip"
    height: Theme.target(56) + 2 * gap
    onYChanged: fitPicture()
    onWidthChanged: fitPicture()
    Component.onCompleted: fitPicture()
}
