pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property SettingsView settings
    property bool over
    property bool isKiosk
    property string whyNoStop

    signal opened(page: int)
    signal storyWanted

    title: qsTr("Menu")
    bodyWidth: 480 * Theme.u
    bodyHeight: grid.height

    component Choice: Button {
        width: Math.floor((grid.width - grid.spacing) / 2)
        height: 64 * Theme.u
    }

    Flow {
        id: grid
        width: parent.width
        spacing: 10 * Theme.u

        Choice { objectName: "rules"; text: qsTr("Rules"); icon: "book-open"; onActivated: root.opened(Overlay.Rules) }
        Choice { objectName: "log"; text: qsTr("Log"); icon: "scroll-text"; onActivated: root.opened(Overlay.Log) }
        Choice { objectName: "open_story"; text: qsTr("The story"); icon: "chart-line"; onActivated: root.storyWanted() }
        Choice { objectName: "presenter"; visible: !root.isKiosk; text: qsTr("Presentation"); icon: "monitor"; onActivated: root.opened(Overlay.Presenter) }
        Choice { objectName: "pause"; visible: root.isKiosk && !root.over; text: qsTr("Pause"); icon: "pause"; onActivated: root.opened(Overlay.Pause) }
        Choice { objectName: "settings"; text: qsTr("Settings"); icon: "settings"; onActivated: root.opened(Overlay.Settings) }

        Choice {
            objectName: "full_screen"
            visible: !root.isKiosk
            text: root.settings.fullScreen ? qsTr("In a window") : qsTr("Full screen")
            icon: root.settings.fullScreen ? "minimize" : "maximize"
            onActivated: root.settings.toggle(Preference.FullScreen)
        }

        Choice {
            objectName: "choose_leaver"
            text: qsTr("Give up")
            icon: "flag"
            reason: root.over ? qsTr("The game is over.") : ""
            onActivated: root.opened(Overlay.GiveUp)
        }

        Choice { objectName: "players"; text: qsTr("Players"); icon: "users"; reason: root.over ? qsTr("The game is over.") : ""; onActivated: root.opened(Overlay.Players) }
        Choice { objectName: "ask_to_stop"; text: qsTr("Stop and count up"); icon: "list-checks"; reason: root.whyNoStop; onActivated: root.opened(Overlay.Stop) }
        Choice { objectName: "new_game"; text: qsTr("New game"); icon: "plus"; onActivated: root.opened(Overlay.Leave) }
        Choice { objectName: "quit"; visible: !root.isKiosk; text: qsTr("Close the game"); icon: "log-out"; onActivated: root.opened(Overlay.Quit) }
        Choice { objectName: "back"; text: qsTr("Back to the game"); icon: "play"; color: Theme.deep; onActivated: root.closed() }
    }
}
