import QtQuick
import Kleppesto
import ".."
import "../controls"

// Lies over the dice, and throws them on a tap or a flick.
Tappable {
    id: root

    required property TurnPanelView turnPanel

    signal flicked(origin: point, way: point)

    objectName: turnPanel.primary.name
    isDefault: true
    reason: turnPanel.primary.reason
    stamp: turnPanel.primary.stamp
    takesFlicks: true
    Accessible.name: turnPanel.primary.label
    onActivated: stamp => {
        if (Theme.pace && Math.hypot(stroke.x, stroke.y) > 30 * Theme.u)
            flicked(mapToItem(null, width / 2, height / 2), stroke);
        Touch.explain(turnPanel.primary.press(stamp), root);
    }
}
