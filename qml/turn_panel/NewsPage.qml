import QtQuick
import "../controls"

// Something to read. Its button stands where no decision follows, however long the finger goes on tapping.
NoticePage {
    id: root

    wordsBottom: turnPanel.primary.offered ? footRow.y : height
    finishPlace: paneFoot

    ActionButton { anchors.fill: root.footRow; action: root.turnPanel.primary }
}
