pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import "../controls"
import "../start"

// The menu and the pages that it leads to.
Loader {
    id: root

    required property ShellView shell
    property int page
    readonly property int side: shell.playing && !shell.table.result.present ? shell.table.hand.side : 0
    readonly property bool unsaved: shell.playing && shell.table.saveFault !== ""
    readonly property string farewell: shell.isKiosk ? qsTr("This game then ends.")
        : unsaved ? qsTr("The game could not be saved, so the latest moves will be lost.")
                                               : qsTr("The game is saved. You can continue it from the start screen.")

    signal opened(page: int)

    sourceComponent: {
        switch (page) {
        case Overlay.Menu: return menu;
        case Overlay.Rules: return rules;
        case Overlay.Log: return log;
        case Overlay.Settings: return settings;
        case Overlay.GiveUp: return giveUp;
        case Overlay.Players: return players;
        case Overlay.Presenter: return presenter;
        case Overlay.Archive: return archive;
        case Overlay.Stop: return stop;
        case Overlay.Pause: return root.shell.isKiosk ? keptPause : pause;
        case Overlay.Clock: return pause;
        case Overlay.Leave: return leave;
        case Overlay.Rematch: return rematch;
        case Overlay.Quit: return quit;
        }
        return null;
    }

    Component {
        id: menu
        MenuSheet {
            side: root.side
            settings: root.shell.settings
            over: root.shell.table.result.present
            isKiosk: root.shell.isKiosk
            onStoryWanted: {
                root.shell.tellStory();
                root.opened(Overlay.None);
            }
            whyNoStop: root.shell.table.stop.whyNoAsking
            onOpened: page => root.opened(page)
            onClosed: root.opened(Overlay.None)
        }
    }

    Component {
        id: rules
        RulesSheet { side: root.side; edition: root.shell.edition; onClosed: root.opened(Overlay.None) }
    }

    Component {
        id: log
        LogSheet { side: root.side; table: root.shell.table; onClosed: root.opened(Overlay.None) }
    }

    Component {
        id: settings
        SettingsSheet {
            side: root.side
            isKiosk: root.shell.isKiosk
            hasKiosk: root.shell.hasKiosk()
            whyNoKiosk: root.unsaved ? root.farewell : ""
            settings: root.shell.settings
            onKioskWanted: root.shell.setUpKiosk()
            onClosed: root.opened(Overlay.None)
        }
    }

    Component {
        id: giveUp
        GiveUpSheet { side: root.side; table: root.shell.table; onClosed: root.opened(Overlay.None) }
    }

    Component {
        id: presenter

        PresenterSheet { side: root.side; shell: root.shell; onClosed: root.opened(Overlay.None) }
    }
    Component {
        id: archive

        ArchiveSheet { shell: root.shell; onClosed: root.opened(Overlay.None) }
    }
    Component {
        id: players

        PlayersSheet { side: root.side; table: root.shell.table; onClosed: root.opened(Overlay.None) }
    }
    Component {
        id: stop

        StopSheet { side: root.side; stop: root.shell.table.stop; onClosed: root.opened(Overlay.None) }
    }
    Component {
        id: pause

        Question {
            side: root.side
            title: qsTr("Pause")
            text: root.shell.table.clock.isTicking ? qsTr("The clock is stopped at %1 until you carry on.").arg(root.shell.table.clock.label)
                                                   : root.shell.table.clock.warning || root.shell.table.clock.label || qsTr("The game waits until you carry on.")
            consent: root.shell.isKiosk ? qsTr("Take a longer break") : ""
            refusal: qsTr("Keep playing")
            onClosed: root.opened(Overlay.None)
            onAgreed: root.opened(Overlay.Pause)
        }
    }
    Component {
        id: keptPause

        Question {
            side: root.side
            title: qsTr("Pause")
            text: qsTr("The game waits until you carry on.")
            consent: qsTr("New game")
            refusal: qsTr("Keep playing")
            onClosed: root.opened(Overlay.None)
            onAgreed: root.shell.askForNewVisit()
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
            onClosed: root.opened(Overlay.None)
            onAgreed: {
                root.shell.showStart(true);
                root.opened(Overlay.None);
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
            onClosed: root.opened(Overlay.None)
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
            onClosed: root.opened(Overlay.None)
            onAgreed: root.shell.quit()
        }
    }
}
