pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The settings in groups: three columns where the sheet is wide, and two where it is tall.
Sheet {
    id: root

    required property SettingsDialogView view
    readonly property SettingsView settings: view.settings
    readonly property int columns: isWide ? 3 : 2

    side: Theme.readingSide
    title: qsTr("Settings")
    bodyWidth: (isWide ? 1190 : 740) * Theme.u
    bodyHeight: groups.height + fault.height
    onClosed: view.close()

    component Group: Column {
        width: Math.floor((groups.width + groups.spacing) / root.columns - groups.spacing)
        spacing: 8 * Theme.u
    }
    component Setting: Toggle {
        required property int preference

        width: parent.width
        onActivated: root.settings.toggle(preference)
    }

    component Volume: Stepper {
        id: stepper

        required property int channel
        required property int level

        width: parent.width
        text: qsTr("%1 %2%").arg(name).arg(level)
        onStepped: direction => Touch.explain(root.settings.stepVolume(channel, direction), stepper)
    }

    Flow {
        id: groups

        width: parent.width
        spacing: 20 * Theme.u

        Group {
            Heading { text: qsTr("Language") }
            Segments { objectName: "language"; width: parent.width; labels: root.settings.languages; current: root.settings.language; onChosen: index => root.settings.chooseLanguage(index) }
            Heading { topPadding: 8 * Theme.u; text: qsTr("Picture and motion") }
            Segments { objectName: "speed"; width: parent.width; labels: [qsTr("Normal"), qsTr("Quick"), qsTr("Reduced")]; current: root.settings.speed; onChosen: index => root.settings.chooseSpeed(index) }
            Setting { objectName: "large_text"; preference: Preference.LargeText; text: qsTr("Larger text"); checked: root.settings.largeText }
            Setting { objectName: "full_screen"; preference: Preference.FullScreen; visible: root.view.mayChangeWindow; text: qsTr("Full screen"); checked: root.settings.fullScreen }
        }
        Group {
            Heading { text: qsTr("Sound") }
            Setting { objectName: "sound"; preference: Preference.Sound; text: qsTr("Play sounds"); checked: root.settings.sound }
            Volume { objectName: "volume"; channel: Channel.Effects; name: qsTr("Effects"); level: root.settings.volume }
            Volume { objectName: "music_volume"; visible: root.settings.hasMusic; channel: Channel.Music; name: qsTr("Music"); level: root.settings.musicVolume }
            Volume { objectName: "voice_volume"; channel: Channel.Voice; name: qsTr("Voice"); level: root.settings.voiceVolume }
            Setting { objectName: "voice_for_all"; preference: Preference.VoiceForAll; text: qsTr("Read aloud for everyone"); detail: root.settings.voiceAdvice || qsTr("A child’s seat always has the voice."); checked: root.settings.voiceForAll }
        }
        Group {
            Heading { text: qsTr("At the table") }
            Setting { objectName: "turn_to_player"; preference: Preference.TurnToPlayer; text: qsTr("Turn to face the player"); detail: qsTr("Switch this off when the screen stands upright."); checked: root.settings.turnToPlayer }
            Setting { objectName: "auto_pay"; preference: Preference.AutoPay; text: qsTr("Pay bills automatically"); detail: qsTr("Bills that a player has the cash for are paid without a press."); checked: root.settings.autoPay }
            Setting { objectName: "auction_countdown"; preference: Preference.AuctionCountdown; text: qsTr("Count down in auctions"); detail: qsTr("Those who do nothing for ten seconds have passed."); checked: root.settings.auctionCountdown }
            Setting { objectName: "tips"; preference: Preference.Tips; text: qsTr("Tips for beginners"); checked: root.settings.tips }
        }
        Flow {
            width: root.isWide ? groups.width : largeScreen.width
            visible: root.view.mayPresent
            spacing: groups.spacing

            Group {
                id: largeScreen

                Heading { text: qsTr("Large screen") }
                LargeScreenSwitch { width: parent.width; largeScreen: root.view.largeScreen }
            }
            Group {
                visible: root.view.mayBecomeKiosk

                Heading { text: qsTr("Kiosk") }
                Label { width: parent.width; text: qsTr("For a library or a museum: visitors can only play, and a PIN guards the rest."); size: 14; color: Theme.mute; wrapMode: Text.Wrap }
                Button { objectName: "use_as_kiosk"; width: parent.width; text: root.view.hasKiosk ? qsTr("Back to the kiosk") : qsTr("Use as a kiosk"); icon: "lock"; reason: root.view.whyNoKiosk; onActivated: root.view.setUpKiosk() }
            }
        }
    }
    Label { id: fault; y: groups.height; width: parent.width; height: text ? implicitHeight : 0; topPadding: 8 * Theme.u; text: root.settings.fault; face: Theme.bold; color: Theme.bad; wrapMode: Text.Wrap }
}
