import QtQuick
import Kleppesto
import ".."

Button {
    id: root

    required property ActionView action

    objectName: action.name
    visible: action.offered
    text: action.label
    caption: action.caption
    icon: action.icon
    reason: action.reason
    isDefault: action.isDefault
    guarded: action.guarded
    movesMoney: action.money
    costsNothing: action.costsNothing
    dismisses: action.dismisses
    stamp: action.stamp
    color: action.gold ? Theme.gold : Theme.sand
    onActivated: stamp => Touch.explain(action.press(stamp), root)

    Loader {
        anchors.fill: parent
        active: root.action.suggested
        sourceComponent: Rectangle {
            objectName: "suggested"
            radius: 13 * Theme.u
            color: "transparent"
            border.color: Theme.good
            border.width: 3 * Theme.u

            Badge { x: -6 * Theme.u; y: -7 * Theme.u; icon: "lightbulb"; color: Theme.good }
        }
    }
}
