pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The large screen, and the ways to all that can be presented.
TwoColumnSheet {
    id: root

    required property PresenterView view
    readonly property LargeScreenView largeScreen: view.largeScreen

    side: Theme.readingSide
    title: qsTr("Presentation")
    onClosed: view.close()

    firstColumn: [
        LargeScreenSwitch { width: parent.width; text: qsTr("Large screen"); largeScreen: root.largeScreen },
        Toggle {
            objectName: "audience_window"
            width: parent.width
            visible: root.largeScreen.isOn && !root.largeScreen.displays.length && !root.view.settings.fullScreen
            text: qsTr("In a window of its own")
            checked: root.largeScreen.wantsWindow
            onActivated: root.largeScreen.toggleWindow()
        },
        Segments {
            objectName: "display"
            width: parent.width
            visible: labels.length > 1
            size: 14
            labels: root.largeScreen.displays
            current: labels.indexOf(root.largeScreen.display)
            onChosen: index => root.largeScreen.chooseDisplay(labels[index])
        },
        Toggle {
            objectName: "upright"
            width: parent.width
            text: qsTr("Upright board")
            detail: qsTr("Nothing turns. For a projector that mirrors this screen.")
            checked: !root.view.settings.turnToPlayer
            onActivated: root.view.settings.toggle(Preference.TurnToPlayer)
        },
        Heading { topPadding: 4 * Theme.u; text: qsTr("Thinking time for teams") },
        Segments {
            objectName: "thinking_time"
            width: parent.width
            labels: [qsTr("None"), qsTr("30 s"), qsTr("1 min"), qsTr("2 min")]
            current: root.view.thinkingTime
            onChosen: index => root.view.chooseThinkingTime(index)
        }
    ]
    secondColumn: [
        Way { objectName: "lessons"; text: qsTr("Lessons"); caption: qsTr("Three ready lessons of 45 minutes"); icon: "graduation-cap"; onActivated: root.view.openLessons() },
        Way { objectName: "positions"; text: qsTr("Positions"); caption: qsTr("Set up the board, and ask a question"); icon: "map-pin"; onActivated: root.view.openPositions() },
        Way { objectName: "chance"; text: qsTr("Chance"); caption: qsTr("Throw 10,000 times, and see the odds"); icon: "dices"; onActivated: root.view.openChance() },
        Way { id: walk; objectName: "open_walk"; text: qsTr("Walk round the board"); caption: qsTr("The places and their stories, as a talk"); icon: "footprints"; onActivated: Touch.explain(root.view.openWalk(), walk) },
        Way { objectName: "demonstrate"; text: qsTr("Let computers play"); icon: "bot"; guarded: true; reason: root.view.whyNotLeave; onActivated: root.view.demonstrate() }
    ]

    component Way: Button {
        width: parent.width
        height: 72 * Theme.u
        size: 22
    }
}
