import QtQuick
import ".."

// On the tablet, a lesson's words look as they do on the large screen, since a projector may mirror it.
LessonPage {
    onWidthChanged: Theme.fitWall(width, height, height)
    onHeightChanged: Theme.fitWall(width, height, height)
    Component.onCompleted: Theme.fitWall(width, height, height)
}
