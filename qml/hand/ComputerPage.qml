pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../board"
import "../controls"

// A computer's move. Nothing here can be pressed.
Page {
    id: root

    DeedCard { anchors.fill: root.pane; deed: root.hand.deed }
    DiceTray { anchors.fill: root.pane; visible: !root.hand.deed.present; hand: root.hand; color: Theme.disabled }
    Steps { anchors.fill: root.stepsRow; step: root.hand.step }
    Message { anchors.fill: root.upperRow; dice: root.hand.thrown; title: root.hand.title; detail: root.hand.detail }
    Column {
        x: root.middleRow.x
        y: root.middleRow.y + 2 * Theme.u
        spacing: 6 * Theme.u

        Repeater {
            model: root.hand.lines

            LogLine {
                required property var modelData

                width: root.middleRow.width
                height: 58 * Theme.u
                line: modelData
            }
        }
    }
}
