import QtQuick
import ".."
import "../controls"

// The second "yes" stands apart from the first, so that no double tap can give both.
NoticePage {
    id: root

    titleSize: turnPanel.primary.offered ? 22 : 26
    wordsBottom: turnPanel.primary.offered ? middleRow.y : lowerRow.y

    ActionButton { anchors.fill: root.middleRow; action: root.turnPanel.primary; color: Theme.bad }
}
