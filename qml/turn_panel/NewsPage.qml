import QtQuick
import ".."
import "../controls"

// Something to read. Its button stands where no decision follows, however long the finger goes on tapping.
NoticePage {
    id: root

    wordsBottom: turnPanel.primary.offered ? footRow.y : height
    finishPlace: paneFoot
    portraitBottom: (change.visible ? change.y : paneFoot.y) - 8 * Theme.u

    ActionButton { id: change; y: root.lowerRow.y; width: root.pane.width; action: root.turnPanel.tertiary }
    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.primary }
}
