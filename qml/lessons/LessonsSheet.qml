pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The ready lessons.
Sheet {
    id: root

    required property LessonsView view

    title: qsTr("Lessons")
    bodyWidth: 900 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

    Column {
        id: column

        width: parent.width
        spacing: 8 * Theme.u

        Repeater {
            model: root.view.lessons

            Rectangle {
                id: lesson

                required property LessonRow modelData

                objectName: `lesson-${modelData.key}`
                width: column.width
                height: Math.max(words.height + 24 * Theme.u, 120 * Theme.u)
                radius: 14 * Theme.u
                color: Theme.cream

                Picture { id: art; x: 14 * Theme.u; anchors.verticalCenter: parent.verticalCenter; width: 84 * Theme.u; source: lesson.modelData.art }
                Column {
                    id: words

                    x: art.x + art.width + 14 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    width: buttons.x - x - 10 * Theme.u

                    Label { width: parent.width; text: lesson.modelData.title; size: 24; face: Theme.heading; wrapMode: Text.WordWrap }
                    Label { width: parent.width; text: lesson.modelData.summary; size: 16; color: Theme.mute; wrapMode: Text.WordWrap }
                }
                Row {
                    id: buttons

                    x: lesson.width - width - 12 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 6 * Theme.u

                    Button { objectName: "pupils_sheet"; width: 120 * Theme.u; height: Theme.target(64); stacked: true; size: 15; text: qsTr("Pupils’ sheet"); icon: "printer"; color: Theme.paper; onActivated: root.view.saveSheet(lesson.modelData.key) }
                    Button { objectName: "begin"; width: 120 * Theme.u; height: Theme.target(64); text: qsTr("Start"); icon: "play"; color: Theme.deep; guarded: true; reason: root.view.whyNotLeave; onActivated: root.view.begin(lesson.modelData.key) }
                }
            }
        }
    }
}
