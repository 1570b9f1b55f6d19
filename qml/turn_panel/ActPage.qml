pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

Page {
    id: root

    showsDeed: true
    showsSteps: true
    toolsPlace: lowerRow

    Message { anchors.fill: root.upperRow; dice: root.turnPanel.thrown; art: root.turnPanel.art; title: root.turnPanel.title; detail: root.turnPanel.detail }

    Repeater {
        model: root.turnPanel.digest.lines

        LogLine {
            anchors.fill: root.middleRow
        }
    }

    ActionButton { anchors.fill: root.middleRow; action: root.turnPanel.primary; size: 21 }
    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.finish; color: Theme.deep }
}
