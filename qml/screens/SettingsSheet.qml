import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property SettingsView settings
    readonly property list<string> speeds: ["normal", "quick", "reduced"]

    title: qsTr("Settings")
    bodyWidth: 520 * Theme.u
    bodyHeight: column.height

    Column {
        id: column
        width: parent.width
        spacing: 10 * Theme.u

        Label { text: qsTr("Motion"); size: 17; face: Theme.bold }

        Segments {
            objectName: "speed"
            width: parent.width
            labels: [qsTr("Normal"), qsTr("Quick"), qsTr("Reduced")]
            current: root.speeds.indexOf(root.settings.speed)
            onChosen: index => root.settings.setSpeed(root.speeds[index])
        }

        Toggle {
            objectName: "turn_to_player"
            width: parent.width
            text: qsTr("Turn to face the player")
            detail: qsTr("Switch this off when the screen stands upright.")
            checked: root.settings.turnToPlayer
            onActivated: root.settings.toggleTurnToPlayer()
        }

        Toggle {
            objectName: "auto_pay"
            width: parent.width
            text: qsTr("Pay bills automatically")
            detail: qsTr("Bills that a player has the cash for are paid without a press.")
            checked: root.settings.autoPay
            onActivated: root.settings.toggleAutoPay()
        }
        Toggle {
            objectName: "full_screen"
            width: parent.width
            text: qsTr("Full screen")
            checked: root.settings.fullScreen
            onActivated: root.settings.toggleFullScreen()
        }

        Label {
            width: parent.width
            visible: text !== ""
            text: root.settings.fault
            face: Theme.bold
            color: Theme.bad
            wrapMode: Text.Wrap
        }
    }
}
