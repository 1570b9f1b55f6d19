pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The large screen, a demonstration, and the prepared positions.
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
            objectName: "spotlight"
            width: parent.width
            visible: root.largeScreen.isOn
            labels: [qsTr("The game"), qsTr("Standings"), qsTr("Chart")]
            current: root.largeScreen.spotlight
            onChosen: index => root.largeScreen.chooseSpotlight(index)
        },
        Toggle {
            objectName: "freeze"
            width: parent.width
            visible: root.largeScreen.isOn
            text: qsTr("Freeze the picture")
            detail: qsTr("Otherwise it also shows a square or a nameplate that you tap.")
            checked: root.largeScreen.isFrozen
            onActivated: root.largeScreen.toggleFrozen()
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
        }
    ]
    secondColumn: [
        Button {
            objectName: "demonstrate"
            width: parent.width
            text: qsTr("Let computers play")
            icon: "bot"
            guarded: true
            reason: root.view.whyNotLeave
            onActivated: root.view.demonstrate()
        },
        Label { text: qsTr("Start from a prepared position"); size: 17; face: Theme.bold },
        Scroller {
            id: list

            width: parent.width
            height: 4.5 * (Theme.target(56) + spacing)
            model: root.view.positions
            delegate: Button {
                required property PositionRow modelData
                required property int index

                objectName: `position-${index}`
                width: list.width
                text: modelData.title
                guarded: true
                reason: root.view.whyNotLeave
                onActivated: root.view.openPosition(modelData.path)
            }
        }
    ]
}
