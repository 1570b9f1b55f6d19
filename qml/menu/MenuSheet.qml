pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property MenuView view
    readonly property string whyNotNow: view.isOver ? qsTr("The game is over.") : ""

    side: Theme.readingSide
    title: qsTr("Menu")
    bodyWidth: 480 * Theme.u
    bodyHeight: grid.height
    onClosed: view.close()

    component Choice: Button {
        width: Math.floor((grid.width - grid.spacing) / 2)
        height: 64 * Theme.u
    }

    Flow {
        id: grid
        width: parent.width
        spacing: 10 * Theme.u

        Choice { objectName: "rules"; text: qsTr("Rules"); icon: "book-open"; onActivated: root.view.openRules() }
        Choice { objectName: "log"; text: qsTr("Log"); icon: "scroll-text"; onActivated: root.view.openLog() }
        Choice { objectName: "open_story"; text: qsTr("The story"); icon: "chart-line"; onActivated: root.view.openStory() }
        Choice { objectName: "presenter"; visible: root.view.mayPresent; text: qsTr("Presentation"); icon: "monitor"; onActivated: root.view.openPresenter() }
        Choice { objectName: "pause"; visible: root.view.mayTakeLongBreak; text: qsTr("Pause"); icon: "pause"; onActivated: root.view.takeLongBreak() }
        Choice { objectName: "settings"; text: qsTr("Settings"); icon: "settings"; onActivated: root.view.openSettings() }

        Choice {
            objectName: "full_screen"
            visible: root.view.mayChangeWindow
            text: root.view.settings.fullScreen ? qsTr("In a window") : qsTr("Full screen")
            icon: root.view.settings.fullScreen ? "minimize" : "maximize"
            onActivated: root.view.settings.toggle(Preference.FullScreen)
        }

        Choice {
            objectName: "choose_leaver"
            text: qsTr("Give up")
            icon: "flag"
            reason: root.whyNotNow
            onActivated: root.view.openGiveUp()
        }

        Choice { objectName: "players"; text: qsTr("Players"); icon: "users"; reason: root.whyNotNow; onActivated: root.view.openSeats() }
        Choice { objectName: "ask_to_stop"; text: qsTr("Stop and count up"); icon: "list-checks"; reason: root.view.whyNoStop; onActivated: root.view.openStop() }
        Choice { objectName: "new_game"; text: qsTr("New game"); icon: "plus"; onActivated: root.view.askForNewGame() }
        Choice { objectName: "quit"; visible: root.view.mayQuit; text: qsTr("Close the game"); icon: "log-out"; onActivated: root.view.askToQuit() }
        Choice { objectName: "back"; text: qsTr("Back to the game"); icon: "play"; color: Theme.deep; onActivated: root.closed() }
    }
}
