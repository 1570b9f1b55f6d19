pragma ComponentBehavior: Bound

import QtQuick
import ".."
import "../controls"

// A computer's move. Nothing here can be pressed.
Page {
    id: root

    showsDeed: true
    showsSteps: true
    showsDice: !turnPanel.deed.present

    Message { anchors.fill: root.upperRow; dice: root.turnPanel.thrown; title: root.turnPanel.title; detail: root.turnPanel.detail }
    Column {
        x: root.middleRow.x
        y: root.middleRow.y + 2 * Theme.u
        spacing: 6 * Theme.u

        Repeater {
            model: root.turnPanel.digest.lines

            LogLine {
                width: root.middleRow.width
                height: 58 * Theme.u
            }
        }
    }
}
