pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// A computer's move. Nothing here can be pressed.
Page {
    id: root

    showsDeed: true
    showsSteps: true
    showsDice: !hand.deed.present

    Message { anchors.fill: root.upperRow; dice: root.hand.thrown; title: root.hand.title; detail: root.hand.detail }
    Column {
        x: root.middleRow.x
        y: root.middleRow.y + 2 * Theme.u
        spacing: 6 * Theme.u

        Repeater {
            model: root.hand.lines

            LogLine {
                width: root.middleRow.width
                height: 58 * Theme.u
            }
        }
    }
}
