pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property SettingsView settings
    property bool isKiosk
    readonly property list<string> speeds: ["normal", "quick", "reduced"]
    readonly property list<string> languages: ["nn", "nb", "en"]

    title: qsTr("Settings")
    bodyWidth: (isWide ? 920 : 560) * Theme.u
    bodyHeight: grid.height

    component Heading: Label { size: 17; face: Theme.bold }
    component Setting: Toggle {
        width: parent.width
        onActivated: root.settings.toggle(objectName)
    }

    Halves {
        id: grid

        sideBySide: root.isWide

        Column {
            width: grid.share
            spacing: 8 * Theme.u

            Heading { text: qsTr("Language") }
            Segments {
                objectName: "language"
                width: parent.width
                labels: Array.from(root.languages).map(Theme.languageName)
                current: root.languages.indexOf(root.settings.language)
                onChosen: index => root.settings.setLanguage(root.languages[index])
            }
            Heading { text: qsTr("Motion") }
            Segments {
                objectName: "speed"
                width: parent.width
                labels: [qsTr("Normal"), qsTr("Quick"), qsTr("Reduced")]
                current: root.speeds.indexOf(root.settings.speed)
                onChosen: index => root.settings.setSpeed(root.speeds[index])
            }
            Heading { text: qsTr("Sound") }
            Setting { objectName: "sound"; text: qsTr("Play sounds"); checked: root.settings.sound }
            Stepper {
                objectName: "volume"
                width: parent.width
                name: qsTr("Volume")
                text: qsTr("Volume %1%").arg(root.settings.volume)
                onStepped: direction => root.settings.stepVolume(direction)
            }
        }
        Column {
            width: grid.share
            spacing: 8 * Theme.u

            Setting {
                objectName: "turn_to_player"
                text: qsTr("Turn to face the player")
                detail: qsTr("Switch this off when the screen stands upright.")
                checked: root.settings.turnToPlayer
            }
            Setting {
                objectName: "auto_pay"
                text: qsTr("Pay bills automatically")
                detail: qsTr("Bills that a player has the cash for are paid without a press.")
                checked: root.settings.autoPay
            }
            Setting { objectName: "large_text"; text: qsTr("Larger text"); checked: root.settings.largeText }
            Setting { objectName: "tips"; text: qsTr("Tips for beginners"); checked: root.settings.tips }
            Toggle {
                objectName: "full_screen"
                visible: !root.isKiosk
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
}
