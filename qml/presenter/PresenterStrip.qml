pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../splash"

// The presenter's controls. They have a row of their own under the screens, or with one display fold into a corner.
Item {
    id: root

    required property StripView view
    required property SplashWindow frame
    readonly property LargeScreenView largeScreen: view.largeScreen
    property bool isUnfolded: false
    readonly property bool hasLesson: view.step !== ""
    readonly property bool hasTwoRows: hasLesson && frame.height > frame.width
    // Not by Theme.u, which itself depends on how much room the strip takes.
    readonly property real rowHeight: Math.round(Math.max(54, 60 * Theme.unitFor(frame.width, frame.height)))
    readonly property real gap: Math.round(rowHeight / 20)
    readonly property real buttonHeight: rowHeight - 2 * gap

    component Tool: Button {
        width: 1.7 * root.buttonHeight
        height: root.buttonHeight
        stacked: true
        size: 15
    }
    component Step: Button {
        width: root.buttonHeight
        height: width
    }
    component SpotlightButton: Tool {
        required property int spotlight

        objectName: `spotlight-${spotlight}`
        visible: root.view.hasSpotlights
        color: root.largeScreen.spotlight === spotlight && !root.largeScreen.isFrozen ? Theme.gold : Theme.sand
        onActivated: {
            root.largeScreen.chooseSpotlight(spotlight);
            root.isUnfolded = false;
        }
    }

    Binding { target: Theme; property: "footRoom"; value: root.view.isDocked ? bar.height : 0 }
    Tappable { anchors.fill: bar; visible: bar.visible && root.view.isFolded; isBackdrop: true; activeFocusOnTab: false; objectName: "scrim"; z: -1 }
    Rectangle {
        id: bar

        objectName: "presenter-strip"
        y: root.view.isDocked ? root.height : 0
        width: root.width - (root.view.isFolded ? root.rowHeight : 0)
        height: (root.hasTwoRows ? 2 : 1) * root.rowHeight
        visible: root.view.isDocked || (corner.visible && root.isUnfolded)
        enabled: !root.view.isWaiting
        color: Theme.ink

        Item {
            id: lesson

            x: root.gap
            y: root.gap
            width: !root.hasLesson ? 0 : root.hasTwoRows ? bar.width - 2 * x : Math.min(0.42 * bar.width, tools.x - 3 * x)
            height: root.buttonHeight
            visible: root.hasLesson

            Step { id: stop; objectName: "end_lesson"; icon: "x"; guarded: true; Accessible.name: qsTr("End the lesson"); onActivated: root.view.endLesson() }
            Step { id: back; objectName: "previous_step"; x: stop.width + 3 * root.gap; icon: "arrow-left"; reason: root.view.isFirstStep ? qsTr("This is the first step.") : ""; Accessible.name: qsTr("Previous step"); onActivated: Touch.explain(root.view.moveInLesson(-1), back) }
            Button { id: note; objectName: "teachers_note"; x: back.x + back.width + root.gap; width: onward.x - x - root.gap; height: lesson.height; text: root.view.step; icon: "info"; size: 17; color: Theme.paper; onActivated: Touch.explain(root.view.tellTeacher(), note) }
            Step { id: onward; objectName: "next_step"; x: lesson.width - width; width: 1.5 * height; height: root.buttonHeight; icon: "arrow-right"; color: Theme.gold; dismisses: true; reason: root.view.isLastStep ? qsTr("This is the last step.") : ""; Accessible.name: qsTr("Next step"); onActivated: Touch.explain(root.view.moveInLesson(1), onward) }
        }
        Pictogram { id: eye; x: (root.hasTwoRows ? 0 : lesson.width) + 5 * root.gap; y: tools.y + (root.buttonHeight - height) / 2; name: seen.text && seen.visible ? "eye" : ""; color: Theme.mist }
        Label { id: seen; objectName: "seen"; x: eye.x + eye.width + 3 * root.gap; y: tools.y; width: tools.x - x - root.gap; height: root.buttonHeight; visible: root.view.isDocked; text: root.view.seen; size: 19; smallest: 11; lineHeight: 0.85; face: Theme.bold; color: root.largeScreen.isFrozen ? Theme.gold : "white"; wrapMode: Text.WordWrap }
        Row {
            id: tools

            x: bar.width - width - root.gap
            y: bar.height - root.rowHeight + root.gap
            spacing: root.gap

            SpotlightButton { spotlight: Spotlight.Game; text: qsTr("The game"); icon: "dices" }
            SpotlightButton { spotlight: Spotlight.Standings; text: qsTr("Standings"); icon: "list-ordered" }
            SpotlightButton { spotlight: Spotlight.Chart; text: qsTr("Chart"); icon: "chart-line" }
            Tool {
                id: ask

                objectName: "ask_room"
                visible: root.view.mayAsk
                text: qsTr("Ask")
                icon: "hand"
                onActivated: {
                    const refusal = root.view.askRoom();
                    Touch.explain(refusal, ask);
                    root.isUnfolded = root.isUnfolded && refusal !== "";
                }
            }
            Tool { objectName: "freeze"; visible: root.view.hasSpotlights; text: root.largeScreen.isFrozen ? qsTr("Frozen") : qsTr("Freeze"); icon: "snowflake"; color: root.largeScreen.isFrozen ? Theme.gold : Theme.sand; onActivated: root.largeScreen.toggleFrozen() }
        }
    }
    Step {
        id: corner

        objectName: "unfold"
        x: root.width - width - root.gap
        y: root.gap
        visible: root.view.isFolded && !root.view.isWaiting
        icon: root.isUnfolded ? "chevron-right" : root.largeScreen.isFrozen ? "snowflake" : "monitor"
        color: root.largeScreen.isFrozen ? Theme.gold : Theme.paper
        Accessible.name: qsTr("Presentation")
        onActivated: root.isUnfolded = !root.isUnfolded
    }
}
