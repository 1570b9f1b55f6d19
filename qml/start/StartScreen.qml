pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Item {
    id: root

    required property ShellView shell
    readonly property bool tall: height > width
    readonly property bool hasSaves: shell.savedGames.count > 0
    property bool settingUp: shell.wantsNewGame || !hasSaves
    // The entrant whose name is being typed.
    property int naming: -1
    property bool choosingOptions: false
    // The edition whose faults are showing.
    property UnusableRow faulty: null

    signal opened(page: int)

    component Link: Button {
        required property int page

        width: links.share
        stacked: true
        size: 14
        onActivated: root.opened(page)
    }

    Scenery {
        anchors.fill: parent
        isBackdrop: true
        source: root.tall ? root.shell.edition.centreTall : root.shell.edition.cover
    }

    CoverTitle {
        x: (root.tall ? 44 : 58) * Theme.u
        y: 18 * Theme.u
        width: (root.tall ? root.width : panel.x) - 2 * x
        enabled: panel.enabled
        edition: root.shell.edition
        // Many editions to choose from take their room.
        size: Math.min(112, (tiles.y / Theme.u - 28) / 1.27)
        showsTagline: tiles.y >= 240 * Theme.u
    }

    Panel {
        id: panel

        readonly property real margin: 24 * Theme.u
        readonly property real padding: 16 * Theme.u

        x: root.tall ? (root.width - width) / 2 : root.width - width - margin
        y: root.tall ? root.height - height - margin : (root.height - height) / 2
        width: (root.tall ? 560 : 488) * Theme.u
        height: 752 * Theme.u
        radius: 24 * Theme.u
        enabled: root.naming < 0 && !root.choosingOptions && !root.faulty

        Loader {
            anchors.fill: parent
            anchors.margins: panel.padding
            anchors.bottomMargin: panel.height - links.y + 8 * Theme.u
            sourceComponent: root.settingUp ? newGame : savedGames
        }

        Row {
            id: links

            readonly property real share: (panel.width - 2 * panel.padding + spacing) / 5 - spacing

            x: panel.padding
            y: panel.height - height - panel.padding
            spacing: 5 * Theme.u

            Button {
                objectName: root.settingUp && root.hasSaves ? "saved_games" : "quit"
                width: 1.2 * links.share
                text: root.settingUp && root.hasSaves ? qsTr("Continue") : qsTr("Close the game")
                icon: root.settingUp && root.hasSaves ? "history" : "log-out"
                stacked: true
                size: 14
                onActivated: {
                    if (root.settingUp && root.hasSaves)
                        root.settingUp = false;
                    else
                        root.opened(Overlay.Quit);
                }
            }

            Link { objectName: "rules"; page: Overlay.Rules; width: 0.8 * links.share; text: qsTr("Rules"); icon: "book-open" }
            Link { objectName: "archive"; page: Overlay.Archive; text: qsTr("All games"); icon: "folder-open" }
            Link { objectName: "presenter"; page: Overlay.Presenter; text: qsTr("Presentation"); icon: "monitor" }
            Link { objectName: "settings"; page: Overlay.Settings; text: qsTr("Settings"); icon: "settings" }
        }
    }

    Loader {
        id: game

        readonly property real foot: root.tall ? panel.y - 12 * Theme.u : panel.y + panel.height

        x: root.tall ? panel.x : Math.max(panel.margin, (panel.x - width) / 2)
        y: foot - height
        active: root.settingUp
        enabled: panel.enabled
        sourceComponent: GameChoice {
            width: root.tall ? panel.width : 720 * Theme.u
            choice: root.shell.setup.choice
            durations: root.shell.setup.durations
            tallest: game.foot - (root.tall ? 100 : 200) * Theme.u - tiles.height - 10 * Theme.u
            onOptionsWanted: root.choosingOptions = true
            onFaultsWanted: file => {
                if (file.packed)
                    root.shell.takeFile(file.packed);
                else
                    root.faulty = file;
            }
        }
    }
    BoardTiles {
        id: tiles

        x: root.tall ? panel.x : Math.max(panel.margin, (panel.x - width) / 2)
        y: (game.active ? game.y - 10 * Theme.u : game.foot) - height
        width: root.tall ? panel.width : 720 * Theme.u
        enabled: panel.enabled
        shell: root.shell
        mayEdit: root.settingUp && root.shell.setup.choice.isOwn
    }
    Loader {
        anchors.fill: parent
        active: root.faulty !== null
        sourceComponent: FaultsSheet { file: root.faulty; onClosed: root.faulty = null }
    }
    Loader {
        anchors.fill: parent
        active: root.choosingOptions
        sourceComponent: OptionsSheet { choice: root.shell.setup.choice; onClosed: root.choosingOptions = false }
    }
    Component {
        id: newGame
        NewGame {
            setup: root.shell.setup
            onNameWanted: index => root.naming = index
            onStarted: root.shell.startGame()
        }
    }

    Component {
        id: savedGames
        SavedGames {
            games: root.shell.savedGames
            onResumed: index => root.shell.resume(index)
            onNewGameWanted: root.settingUp = true
        }
    }

    Loader {
        anchors.fill: parent
        active: root.naming >= 0
        sourceComponent: Keyboard {
            title: qsTr("What is your name?")
            text: root.shell.setup.entrants.all[root.naming]?.name ?? ""
            longest: root.shell.setup.maxNameLength
            onClosed: root.naming = -1
            onEntered: text => {
                complaint = root.shell.setup.rename(root.naming, text);
                if (!complaint)
                    root.naming = -1;
            }
        }
    }
}
