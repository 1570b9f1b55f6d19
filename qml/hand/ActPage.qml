pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../board"
import "../controls"

Page {
    id: root

    DeedCard { anchors.fill: root.pane; deed: root.hand.deed }
    Steps { anchors.fill: root.stepsRow; step: root.hand.step }
    Message { anchors.fill: root.upperRow; dice: root.hand.thrown; art: root.hand.art; title: root.hand.title; detail: root.hand.detail }

    Repeater {
        model: root.hand.lines

        LogLine {
            required property var modelData

            anchors.fill: root.middleRow
            line: modelData
        }
    }

    ActionButton { anchors.fill: root.middleRow; action: root.hand.primary; heldBack: root.heldBack; size: 21 }
    Tools { anchors.fill: root.lowerRow; hand: root.hand }
    ActionButton { anchors.fill: root.footRow; action: root.hand.finish; color: Theme.deep }
}
