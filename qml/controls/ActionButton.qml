import QtQuick
import Kleppesto
import ".."

Button {
    id: root

    required property ActionView action
    // True while the button's place is still one where something else just was.
    property bool heldBack: false

    objectName: action.name
    visible: action.offered && !(heldBack && action.money)
    text: action.label
    caption: action.caption
    icon: action.icon
    reason: action.reason
    isDefault: ["pay", "continue", "end_turn", "decline", "throw_first", "done", "cancel", "reject", "pass"].includes(objectName)
    guarded: action.guarded
    stamp: action.stamp
    color: action.money ? Theme.gold : Theme.sand
    onActivated: stamp => Touch.explain(action.press(stamp), root)
}
