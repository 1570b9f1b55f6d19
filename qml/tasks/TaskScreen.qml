pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// A task: the position on the board, and in the middle its words and its choices.
FocusScope {
    id: root

    required property TaskView view
    readonly property real inset: 14 * Theme.u
    // With one display, a question for the room takes the tablet's place.
    readonly property bool showsAudience: view.isForRoom && view.largeScreen.isOnTable && width > 1.3 * height

    objectName: "task"
    Keys.onEscapePressed: view.close()
    Component.onCompleted: forceActiveFocus()

    Rectangle { anchors.fill: parent; color: Theme.night }
    Loader {
        anchors.fill: parent
        active: root.showsAudience
        sourceComponent: Item {
            AudienceTask { width: parent.width; height: strip.y; view: root.view }
            RoomStrip { id: strip; y: parent.height - height; width: parent.width; task: root.view }
        }
    }
    Board { id: board; anchors.fill: parent; visible: !root.showsAudience; view: root.view.board; onTapped: square => root.view.inspectSquare(square) }
    Panel {
        id: panel

        readonly property bool tall: height > width

        objectName: "sheet"
        anchors.centerIn: board
        width: board.centre.width - 32 * Theme.u
        height: board.centre.height - 32 * Theme.u
        enabled: !root.view.inspected.present
        visible: board.visible

        Label { id: heading; objectName: "heading"; x: root.inset + 2 * Theme.u; y: 4 * Theme.u; width: closer.x - x; height: panel.tall ? 84 * Theme.u : closer.height; text: root.view.heading; size: 30; smallest: 16; face: Theme.heading; wrapMode: Text.WordWrap }
        IconButton { id: closer; objectName: "close"; x: panel.width - width - 4 * Theme.u; y: 4 * Theme.u; icon: "x"; Accessible.name: qsTr("Close"); onActivated: root.view.close() }
        Label {
            id: words

            objectName: "briefing"
            x: heading.x
            y: heading.y + heading.height
            width: panel.width - 2 * x
            height: purses.y - y - 6 * Theme.u
            verticalAlignment: Text.AlignTop
            text: root.view.text
            size: 21
            smallest: 13
            wrapMode: Text.WordWrap
        }
        Grid {
            id: purses

            x: root.inset
            y: choices.y - height - 8 * Theme.u
            columns: Math.min(root.view.purses.count, panel.tall ? 3 : 6)
            spacing: 4 * Theme.u

            Repeater {
                model: root.view.purses

                TaskPurse { width: (choices.width + purses.spacing) / purses.columns - purses.spacing }
            }
        }
        Column {
            id: choices

            x: root.inset
            y: foot.y - height - 8 * Theme.u
            width: panel.width - 2 * x
            spacing: 6 * Theme.u

            Repeater {
                model: root.view.choices

                Row {
                    id: row

                    required property TaskChoiceRow modelData
                    required property int index

                    spacing: 6 * Theme.u

                    TaskChoice {
                        id: choice

                        width: choices.width - (fewer.visible ? fewer.width + row.spacing : 0)
                        height: panel.tall ? 104 * Theme.u : Theme.target(root.view.choices.count > 3 ? 60 : 72)
                        modelData: row.modelData
                        index: row.index
                        isStacked: panel.tall
                        task: root.view
                    }
                    Button { id: fewer; objectName: `fewer-${row.index}`; height: choice.height; visible: choice.hasHands; icon: "minus"; Accessible.name: qsTr("Less: %1").arg(row.modelData.letter); onActivated: root.view.countHands(row.index, -1) }
                }
            }
        }
        Row {
            id: foot

            x: panel.width - width - root.inset
            y: panel.height - height - root.inset
            height: Theme.target(56)
            spacing: 8 * Theme.u

            Button { objectName: "play_on"; width: (panel.tall ? 170 : 220) * Theme.u; visible: text !== ""; text: root.view.playLabel; icon: panel.tall ? "" : "play"; guarded: true; onActivated: root.view.playOn() }
            Button { objectName: "onward"; width: (panel.tall && root.view.playLabel ? 130 : 190) * Theme.u; visible: text !== ""; text: root.view.onwardLabel; icon: "arrow-right"; color: Theme.deep; dismisses: true; isDefault: true; onActivated: root.view.goOnward() }
        }
        Label { objectName: "footnote"; x: heading.x; y: foot.y; width: foot.x - x - 8 * Theme.u; height: foot.height; text: root.view.footnote || root.view.clock || qsTr("Tap a square to see its rent."); size: 17; smallest: 13; face: Theme.bold; color: Theme.mute; wrapMode: Text.WordWrap }
    }
    Loader {
        x: board.centre.x
        y: board.centre.y
        width: board.centre.width
        height: board.centre.height
        active: root.view.inspected.present
        sourceComponent: DeedSheet { deed: root.view.inspected; onReadingWanted: button => Touch.explain(root.view.readStory(), button); onClosed: root.view.inspectSquare(-1) }
    }
}
