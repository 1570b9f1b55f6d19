import QtQuick
import ".."
import "../controls"

// The hat that the leader wears. It drops onto a new leader's head.
Picture {
    id: root

    objectName: "souwester"
    height: width * 100 / 180
    rotation: -12
    source: "../../resources/art/souwester.svg"
    onVisibleChanged: if (visible) landing.restart()

    NumberAnimation { id: landing; target: root; property: "scale"; from: 1.8; to: 1; duration: 350 * Theme.pace; easing.type: Easing.OutBounce }
}
