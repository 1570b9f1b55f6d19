import QtQuick
import ".."
import "../controls"

// The large screen's backdrop: the edition's picture down to the pier, and deep water below it.
Item {
    id: root

    readonly property real margin: 40 * Theme.w
    // The foot of the sky, the top of the pier, and the top of what stands below the pier.
    readonly property real horizon: 322 * Theme.w
    readonly property real pierTop: 660 * Theme.w
    readonly property real waterTop: 680 * Theme.w
    // A screen of 4:3.
    readonly property bool isNarrow: width < 1650 * Theme.w

    objectName: "audience"
    clip: true

    Rectangle { width: root.width; height: root.waterTop; color: Theme.mist }
    Scenery {
        width: Theme.edition.hasOpenSky ? Math.max(root.width, 1920 * Theme.w) : root.width
        height: Theme.edition.hasOpenSky ? width * 1080 / 1920 : root.waterTop
        y: Theme.edition.hasOpenSky ? root.horizon * (1 - height / (1080 * Theme.w)) : 0
        isBackdrop: true
        source: Theme.edition.wall
    }
    Rectangle { y: root.waterTop; width: root.width; height: root.height - y; color: Theme.deep }
    Rectangle { y: root.pierTop; width: root.width; height: 12 * Theme.w; color: "#B98D68" }
    Rectangle { y: root.pierTop + 12 * Theme.w; width: root.width; height: root.waterTop - y; color: "#7A5A3E" }
}
