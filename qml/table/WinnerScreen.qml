pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The podium. A tap on a player shows their worth item by item.
Item {
    id: root

    required property ResultView result
    property url banner
    property bool hasPeople
    property int chosen: -1
    readonly property bool tall: height > width

    signal closed
    signal newGameWanted
    signal rematchWanted
    signal storyWanted
    signal reviewWanted

    objectName: "winner"

    Item {
        anchors.fill: parent
        enabled: root.chosen < 0

        Podium { anchors.fill: parent; result: root.result; backdrop: root.banner; footRoom: buttons.height + 12 * Theme.u; onChosen: index => root.chosen = index }
        Confetti { anchors.fill: parent }
        Row {
            id: buttons

            anchors.horizontalCenter: parent.horizontalCenter
            y: root.height - height - 16 * Theme.u
            spacing: 10 * Theme.u

            Button {
                id: look

                objectName: "close"
                width: (root.tall ? 146 : 210) * Theme.u
                stacked: root.tall
                size: root.tall ? 15 : 18
                text: qsTr("See the board")
                icon: "eye"
                isDefault: true
                dismisses: true
                onActivated: root.closed()
            }
            Button { objectName: "open_story"; width: look.width; stacked: look.stacked; size: look.size; text: qsTr("The story"); icon: "chart-line"; dismisses: true; onActivated: root.storyWanted() }
            Button { objectName: "open_review"; width: look.width; stacked: look.stacked; size: look.size; visible: root.hasPeople; text: qsTr("Learn from it"); icon: "lightbulb"; dismisses: true; onActivated: root.reviewWanted() }
            Button { objectName: "new_game"; width: look.width; stacked: look.stacked; size: look.size; text: qsTr("New game"); icon: "plus"; guarded: true; onActivated: root.newGameWanted() }
            Button { objectName: "rematch"; width: look.width; stacked: look.stacked; size: look.size; text: qsTr("Rematch"); icon: "rotate-ccw"; color: Theme.deep; guarded: true; onActivated: root.rematchWanted() }
        }
    }
    Loader {
        anchors.fill: parent
        active: root.chosen >= 0
        sourceComponent: Sheet {
            title: qsTr("Worth")
            bodyHeight: 520 * Theme.u
            onClosed: root.chosen = -1

            WorthList { anchors.fill: parent; standing: root.result.standings.all[root.chosen] ?? null }
        }
    }
}
