pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

TwoColumnSheet {
    id: root

    required property SettingsDialogView view
    readonly property SettingsView settings: view.settings

    side: Theme.readingSide
    title: qsTr("Settings")
    onClosed: view.close()

    component Heading: Label { size: 17; face: Theme.bold }
    component Setting: Toggle {
        required property int preference

        width: parent.width
        onActivated: root.settings.toggle(preference)
    }

    firstColumn: [
        Heading { text: qsTr("Language") },
        Segments {
            objectName: "language"
            width: parent.width
            labels: root.settings.languages
            current: root.settings.language
            onChosen: index => root.settings.chooseLanguage(index)
        },
        Heading { text: qsTr("Motion") },
        Segments {
            objectName: "speed"
            width: parent.width
            labels: [qsTr("Normal"), qsTr("Quick"), qsTr("Reduced")]
            current: root.settings.speed
            onChosen: index => root.settings.chooseSpeed(index)
        },
        Heading { text: qsTr("Sound") },
        Setting { objectName: "sound"; preference: Preference.Sound; text: qsTr("Play sounds"); checked: root.settings.sound },
        Stepper {
            objectName: "volume"
            width: parent.width
            name: qsTr("Volume")
            text: qsTr("Volume %1%").arg(root.settings.volume)
            onStepped: direction => Touch.explain(root.settings.stepVolume(direction), this)
        },
        Button { objectName: "use_as_kiosk"; width: parent.width; visible: root.view.mayBecomeKiosk; text: root.view.hasKiosk ? qsTr("Back to the kiosk") : qsTr("Use as a kiosk"); icon: "monitor"; reason: root.view.whyNoKiosk; onActivated: root.view.setUpKiosk() }
    ]
    secondColumn: [
        Setting {
            objectName: "turn_to_player"
            preference: Preference.TurnToPlayer
            text: qsTr("Turn to face the player")
            detail: qsTr("Switch this off when the screen stands upright.")
            checked: root.settings.turnToPlayer
        },
        Setting {
            objectName: "auto_pay"
            preference: Preference.AutoPay
            text: qsTr("Pay bills automatically")
            detail: qsTr("Bills that a player has the cash for are paid without a press.")
            checked: root.settings.autoPay
        },
        Setting {
            objectName: "auction_countdown"
            preference: Preference.AuctionCountdown
            text: qsTr("Count down in auctions")
            detail: qsTr("Those who do nothing for ten seconds have passed.")
            checked: root.settings.auctionCountdown
        },
        Setting { objectName: "large_text"; preference: Preference.LargeText; text: qsTr("Larger text"); checked: root.settings.largeText },
        Setting { objectName: "tips"; preference: Preference.Tips; text: qsTr("Tips for beginners"); checked: root.settings.tips },
        Setting { objectName: "full_screen"; preference: Preference.FullScreen; visible: root.view.mayChangeWindow; text: qsTr("Full screen"); checked: root.settings.fullScreen },
        Label {
            width: parent.width
            visible: text !== ""
            text: root.settings.fault
            face: Theme.bold
            color: Theme.bad
            wrapMode: Text.Wrap
        }
    ]
}
