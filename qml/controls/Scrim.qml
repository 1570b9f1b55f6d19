import QtQuick
import ".."

// Dims what lies behind a page. A tap outside the page dismisses it.
Rectangle {
    id: root

    required property Item page
    property real shownAt: 0

    signal dismissed

    color: Qt.alpha(Theme.night, 0.62)
    Component.onCompleted: shownAt = Touch.guard.now()

    TapHandler {
        onTapped: point => {
            const outside = !root.page.contains(root.page.mapFromItem(null, point.scenePressPosition));
            if (outside && !Touch.guard.objection(point.scenePosition, root.shownAt, Qt.rect(0, 0, 0, 0)))
                root.dismissed();
        }
    }
}
