import QtQuick
import ".."

// Dims what lies behind a page. A deliberate tap outside the page dismisses it.
Tappable {
    id: root

    required property Item page
    property alias radius: shade.radius

    objectName: "scrim"
    guarded: true
    isBackdrop: true
    activeFocusOnTab: false
    Accessible.ignored: true
    containmentMask: Outside { area: root; hole: root.page }

    Rectangle { id: shade; anchors.fill: parent; color: Qt.alpha(Theme.night, 0.62) }
}
