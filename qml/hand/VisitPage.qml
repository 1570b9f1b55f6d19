import QtQuick
import ".."
import "../controls"

// A player who has the hand out of turn.
NoticePage {
    id: root

    wordsTop: hand.claim.offered ? middleRow.y - 4 * Theme.u : 0
    wordsBottom: lowerRow.y
    titleSize: hand.claim.offered ? 18 : 26
    toolsPlace: lowerRow

    ActionButton { anchors.fill: root.upperRow; action: root.hand.claim }
}
