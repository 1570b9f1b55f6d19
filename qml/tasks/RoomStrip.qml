pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../audience"
import "../controls"

// The presenter's buttons for a question, under the large screen's picture on a single display.
WallStrip {
    id: root

    required property TaskView task

    Button { id: closer; objectName: "close"; x: root.gap; y: root.gap; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.task.close() }
    Row {
        x: closer.x + closer.width + 4 * root.gap
        y: root.gap
        visible: root.task.step !== TaskStep.Choices
        spacing: 3 * root.gap

        Repeater {
            model: root.task.choices

            Row {
                id: choice

                required property TaskChoiceRow modelData
                required property int index

                spacing: root.gap / 2

                Button { objectName: `fewer-${choice.index}`; visible: root.task.step === TaskStep.Hands; icon: "minus"; Accessible.name: qsTr("Less: %1").arg(choice.modelData.letter); onActivated: root.task.countHands(choice.index, -1) }
                Button { objectName: `answer-${choice.index}`; width: 100 * Theme.u; text: choice.modelData.letter; icon: root.task.step === TaskStep.Hands ? "plus" : choice.modelData.isChosen ? "check" : ""; size: 24; onActivated: root.task.choose(choice.index) }
            }
        }
    }
    Row {
        x: root.width - width - root.gap
        y: root.gap
        spacing: root.gap

        Button { objectName: "play_on"; width: 220 * Theme.u; visible: text !== ""; text: root.task.playLabel; icon: "play"; guarded: true; onActivated: root.task.playOn() }
        Button { objectName: "onward"; width: 190 * Theme.u; visible: text !== ""; text: root.task.onwardLabel; icon: "arrow-right"; dismisses: true; onActivated: root.task.goOnward() }
    }
}
