pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// What a game needs comes first and large. Ways to change or leave the game come after.
Sheet {
    id: root

    required property MenuView view
    readonly property string whyNotNow: view.isOver ? qsTr("The game is over.") : ""
    readonly property real gap: 8 * Theme.u

    side: Theme.readingSide
    title: view.name || qsTr("Menu")
    bodyWidth: 700 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

    // One of the buttons that share a row.
    component Choice: Button {
        property int across: root.view.mayName ? 5 : 4

        width: Math.floor((column.width + root.gap) / across - root.gap)
        height: Theme.target(64)
        stacked: true
        size: 15
    }

    Column {
        id: column

        width: parent.width
        spacing: root.gap

        Button { objectName: "back"; width: column.width; height: 88 * Theme.u; text: qsTr("Keep playing"); icon: "play"; size: 28; color: Theme.deep; onActivated: root.closed() }
        Row {
            spacing: root.gap

            Choice { objectName: "rules"; across: 2; height: 80 * Theme.u; stacked: false; size: 22; color: Theme.mist; text: qsTr("Rules"); icon: "book-open"; onActivated: root.view.openRules() }
            Choice { objectName: "log"; across: 2; height: 80 * Theme.u; stacked: false; size: 22; color: Theme.mist; text: qsTr("What has happened"); icon: "scroll-text"; onActivated: root.view.openLog() }
        }
        Heading { topPadding: root.gap; text: qsTr("This game") }
        Row {
            spacing: root.gap

            Choice { objectName: "open_story"; text: qsTr("The story"); icon: "chart-line"; onActivated: root.view.openStory() }
            Choice { objectName: "name_game"; visible: root.view.mayName; text: qsTr("Give it a name"); icon: "tag"; onActivated: root.view.askForName() }
            Choice { objectName: "players"; text: qsTr("Players"); icon: "users"; reason: root.whyNotNow; onActivated: root.view.openSeats() }
            Choice { objectName: "ask_to_stop"; text: qsTr("Stop and count up"); icon: "list-checks"; reason: root.view.whyNoStop; onActivated: root.view.openStop() }
            Choice { objectName: "choose_leaver"; text: qsTr("Give up"); icon: "flag"; reason: root.whyNotNow; onActivated: root.view.openGiveUp() }
        }
        Heading { topPadding: root.gap; text: qsTr("Other things") }
        Row {
            spacing: root.gap

            Choice { objectName: "settings"; across: 4; text: qsTr("Settings"); icon: "settings"; onActivated: root.view.openSettings() }
            Choice { objectName: "presenter"; across: 4; visible: root.view.mayPresent; text: qsTr("Presentation"); icon: "monitor"; onActivated: root.view.openPresenter() }
            Choice { objectName: "pause"; across: 4; visible: root.view.mayTakeLongBreak; text: qsTr("Pause"); icon: "pause"; onActivated: root.view.takeLongBreak() }
            Choice { objectName: "new_game"; across: 4; text: qsTr("New game"); icon: "plus"; onActivated: root.view.askForNewGame() }
            Choice { objectName: "quit"; across: 4; visible: root.view.mayQuit; text: qsTr("Close the game"); icon: "log-out"; onActivated: root.view.askToQuit() }
        }
    }
}
