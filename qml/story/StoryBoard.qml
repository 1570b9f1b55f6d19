pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The board of the replay, with the visits drawn on it in their chapter.
Board {
    id: root

    required property StoryView story

    view: story.board
    enabled: false

    Repeater {
        model: root.story.chapter === ChapterName.Squares ? root.story.charts.visits : null

        Rectangle {
            id: count

            required property BarRow modelData
            required property int index
            readonly property rect box: root.boxOf(index)

            objectName: `visits-${index}`
            z: 4
            x: box.x + (index > 10 && index < 20 ? box.width - width : index > 30 ? 0 : (box.width - width) / 2)
            y: box.y + (index <= 10 || index % 10 === 0 ? 0 : index > 20 && index < 30 ? box.height - height : (box.height - height) / 2)
            width: (26 + 14 * modelData.share) * Theme.u
            height: width
            radius: width / 2
            color: Qt.tint(Theme.paper, Qt.alpha(Theme.gold, modelData.share))
            border.color: Theme.ink
            border.width: 2 * Theme.u

            Label { anchors.centerIn: parent; text: count.modelData.count; size: 13 + 8 * count.modelData.share; face: Theme.black }
        }
    }
}
