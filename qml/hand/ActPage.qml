pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../controls"

Page {
    id: root

    showsDeed: true
    showsSteps: true
    toolsPlace: lowerRow

    Message { anchors.fill: root.upperRow; dice: root.hand.thrown; art: root.hand.art; title: root.hand.title; detail: root.hand.detail }

    Repeater {
        model: root.hand.lines

        LogLine {
            anchors.fill: root.middleRow
        }
    }

    ActionButton { anchors.fill: root.middleRow; action: root.hand.primary; size: 21 }
    ActionButton { anchors.fill: root.footRow; action: root.hand.finish; color: Theme.deep }
}
