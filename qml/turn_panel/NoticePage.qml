import QtQuick
import ".."
import "../controls"

Page {
    id: root

    // How much of the right column the words may take.
    property real wordsTop: 0
    property real wordsBottom: turnPanel.secondary.offered ? lowerRow.y : footRow.y
    property real titleSize: 26
    property Item finishPlace: footRow
    property real portraitBottom: finishPlace === paneFoot ? paneFoot.y - 8 * Theme.u : height

    Portrait { width: root.pane.width; height: root.portraitBottom; art: root.turnPanel.art }

    Column {
        x: root.footRow.x + 2 * Theme.u
        y: Math.max(root.wordsTop, (root.wordsTop + root.wordsBottom - 8 * Theme.u - height) / 2)
        width: root.width - x
        spacing: 4 * Theme.u

        Label {
            objectName: "panel-title"
            width: parent.width
            text: root.turnPanel.title
            size: root.titleSize
            face: Theme.heading
            lineHeight: 0.92
            wrapMode: Text.Wrap
        }

        Label { objectName: "panel-detail"; width: parent.width; text: root.turnPanel.detail; size: 16; color: Theme.mute; wrapMode: Text.Wrap }
    }

    ActionButton { anchors.fill: root.lowerRow; action: root.turnPanel.secondary }
    ActionButton { anchors.fill: root.finishPlace; action: root.turnPanel.finish; color: Theme.deep }
}
