pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The large screen, a demonstration, and the prepared positions.
TwoColumnSheet {
    id: root

    required property ShellView shell
    readonly property PresenterView presenter: shell.presenter

    title: qsTr("Presentation")
    Component.onCompleted: presenter.listPositions()

    firstColumn: [
        Toggle {
            objectName: "large_screen"
            width: parent.width
            text: qsTr("Large screen")
            detail: root.presenter.displays.length ? qsTr("Fills the other display.") : qsTr("With one display, it takes the table’s place, with the buttons in a strip.")
            checked: root.presenter.isOn
            onActivated: root.presenter.setOn(!checked)
        },
        Toggle {
            objectName: "audience_window"
            width: parent.width
            visible: root.presenter.isOn && !root.presenter.displays.length && !root.shell.settings.fullScreen
            text: qsTr("In a window of its own")
            checked: root.presenter.wantsWindow
            onActivated: root.presenter.toggleWindow()
        },
        Segments {
            objectName: "spotlight"
            width: parent.width
            visible: root.presenter.isOn
            labels: [qsTr("The game"), qsTr("Standings"), qsTr("Chart")]
            current: root.presenter.spotlight
            onChosen: index => root.presenter.chooseSpotlight(index)
        },
        Toggle {
            objectName: "freeze"
            width: parent.width
            visible: root.presenter.isOn
            text: qsTr("Freeze the picture")
            detail: qsTr("Otherwise it also shows a square or a nameplate that you tap.")
            checked: root.presenter.isFrozen
            onActivated: root.presenter.toggleFrozen()
        },
        Segments {
            objectName: "display"
            width: parent.width
            visible: labels.length > 1
            size: 14
            labels: root.presenter.displays
            current: labels.indexOf(root.presenter.display)
            onChosen: index => root.presenter.chooseDisplay(labels[index])
        },
        Toggle {
            objectName: "upright"
            width: parent.width
            text: qsTr("Upright board")
            detail: qsTr("Nothing turns. For a projector that mirrors this screen.")
            checked: !root.shell.settings.turnToPlayer
            onActivated: root.shell.settings.toggle(Preference.TurnToPlayer)
        }
    ]
    secondColumn: [
        Button {
            objectName: "demonstrate"
            width: parent.width
            text: qsTr("Let computers play")
            icon: "bot"
            guarded: true
            reason: root.shell.whyNoLeaving
            onActivated: {
                root.shell.demonstrate();
                root.closed();
            }
        },
        Label { text: qsTr("Start from a prepared position"); size: 17; face: Theme.bold },
        Scroller {
            id: list

            width: parent.width
            height: 4.5 * (Theme.target(56) + spacing)
            model: root.presenter.positions
            delegate: Button {
                required property PositionRow modelData
                required property int index

                objectName: `position-${index}`
                width: list.width
                text: modelData.title
                guarded: true
                reason: root.shell.whyNoLeaving
                onActivated: {
                    root.shell.openPosition(modelData.path);
                    root.closed();
                }
            }
        }
    ]
}
