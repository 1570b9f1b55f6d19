pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import "../controls"

// The menu and the pages that it leads to.
Loader {
    id: root

    required property ShellView shell
    property string page
    readonly property int side: shell.playing && !shell.table.result.present ? shell.table.hand.side : 0
    readonly property bool unsaved: shell.playing && shell.table.saveFault !== ""
    readonly property string farewell: shell.kiosk.active ? qsTr("This game then ends.")
        : unsaved ? qsTr("The game could not be saved, so the latest moves will be lost.")
                                               : qsTr("The game is saved. You can continue it from the start screen.")

    signal opened(page: string)
    signal quitWanted

    sourceComponent: ({menu, rules, log, settings, give_up: giveUp, players, presenter, archive, stop, pause, leave, rematch, quit})[page] ?? null

    Component {
        id: menu
        MenuSheet {
            side: root.side
            settings: root.shell.settings
            over: root.shell.table.result.present
            isKiosk: root.shell.kiosk.active
            onStoryWanted: {
                root.shell.tellStory();
                root.opened("");
            }
            whyNoStop: root.shell.table.stop.whyNoAsking
            onOpened: page => root.opened(page)
            onClosed: root.opened("")
        }
    }

    Component {
        id: rules
        RulesSheet { side: root.side; edition: root.shell.edition; onClosed: root.opened("") }
    }

    Component {
        id: log
        LogSheet { side: root.side; table: root.shell.table; onClosed: root.opened("") }
    }

    Component {
        id: settings
        SettingsSheet { side: root.side; isKiosk: root.shell.kiosk.active; settings: root.shell.settings; onClosed: root.opened("") }
    }

    Component {
        id: giveUp
        GiveUpSheet { side: root.side; table: root.shell.table; onClosed: root.opened("") }
    }

    Component {
        id: presenter

        PresenterSheet { side: root.side; shell: root.shell; onClosed: root.opened("") }
    }
    Component {
        id: archive

        ArchiveSheet { shell: root.shell; onClosed: root.opened("") }
    }
    Component {
        id: players

        PlayersSheet { side: root.side; table: root.shell.table; onClosed: root.opened("") }
    }
    Component {
        id: stop

        StopSheet { side: root.side; stop: root.shell.table.stop; onClosed: root.opened("") }
    }
    Component {
        id: pause

        Question {
            side: root.side
            title: qsTr("Pause")
            text: root.shell.table.clock.warning || qsTr("The clock is stopped at %1 until you carry on.").arg(root.shell.table.clock.label)
            refusal: qsTr("Keep playing")
            onClosed: root.opened("")
        }
    }
    Component {
        id: leave
        Question {
            side: root.side
            title: qsTr("Start a new game?")
            text: root.farewell
            consent: qsTr("New game")
            refusal: qsTr("Keep playing")
            onClosed: root.opened("")
            onAgreed: {
                root.shell.showStart(true);
                root.opened("");
            }
        }
    }

    Component {
        id: rematch

        Question {
            title: qsTr("Start a new game?")
            text: root.farewell
            consent: qsTr("Rematch")
            refusal: qsTr("Stay")
            onClosed: root.opened("")
            onAgreed: root.shell.rematch()
        }
    }
    Component {
        id: quit
        Question {
            side: root.side
            title: qsTr("Close the game?")
            text: root.shell.playing ? root.farewell : qsTr("Saved games are kept until next time.")
            consent: qsTr("Close the game")
            refusal: qsTr("Stay")
            onClosed: root.opened("")
            onAgreed: root.quitWanted()
        }
    }
}
