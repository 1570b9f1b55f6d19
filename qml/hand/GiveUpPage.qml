import QtQuick
import ".."
import "../controls"

// The second "yes" stands apart from the first, so that no double tap can give both.
NoticePage {
    id: root

    titleSize: hand.primary.offered ? 22 : 26
    wordsBottom: hand.primary.offered ? middleRow.y : lowerRow.y

    ActionButton { anchors.fill: root.middleRow; action: root.hand.primary; color: Theme.bad }
}
