pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Item {
    id: root

    required property StartView view
    readonly property bool tall: height > width
    readonly property bool hasSaves: view.savedGames.count > 0
    readonly property bool settingUp: view.isSettingUp
    // The entrant whose name is being typed.
    property int naming: -1
    property bool choosingOptions: false
    // The edition whose faults are showing.
    property UnusableRow faulty: null

    component Link: Button {
        width: links.share
        stacked: true
        size: 14
    }

    Scenery {
        anchors.fill: parent
        isBackdrop: true
        source: root.tall ? Theme.edition.centreTall : Theme.edition.cover
    }

    CoverTitle {
        x: (root.tall ? 44 : 58) * Theme.u
        y: 18 * Theme.u
        width: (root.tall ? root.width : panel.x) - 2 * x
        enabled: panel.enabled
        edition: Theme.edition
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
                        root.view.showSetup(false);
                    else
                        root.view.askToQuit();
                }
            }

            Link { objectName: "rules"; width: 0.8 * links.share; text: qsTr("Rules"); icon: "book-open"; onActivated: root.view.openRules() }
            Link { objectName: "archive"; text: qsTr("All games"); icon: "folder-open"; onActivated: root.view.openArchive() }
            Link { objectName: "presenter"; text: qsTr("Presentation"); icon: "monitor"; onActivated: root.view.openPresenter() }
            Link { objectName: "settings"; text: qsTr("Settings"); icon: "settings"; onActivated: root.view.openSettings() }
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
            choice: root.view.setup.choice
            durations: root.view.setup.durations
            tallest: game.foot - (root.tall ? 100 : 200) * Theme.u - tiles.height - 10 * Theme.u
            onOptionsWanted: root.choosingOptions = true
            onFaultsWanted: file => {
                if (file.packed)
                    root.view.addPackedBoard(file.packed);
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
        view: root.view
        mayEdit: root.settingUp && root.view.setup.choice.isOwn
    }
    Loader {
        anchors.fill: parent
        active: root.faulty !== null
        sourceComponent: FaultsSheet { file: root.faulty; onClosed: root.faulty = null }
    }
    Loader {
        anchors.fill: parent
        active: root.choosingOptions
        sourceComponent: OptionsSheet { choice: root.view.setup.choice; onClosed: root.choosingOptions = false }
    }
    Component {
        id: newGame
        NewGame {
            setup: root.view.setup
            onNameWanted: index => root.naming = index
            onStarted: root.view.startGame()
        }
    }

    Component {
        id: savedGames
        SavedGames {
            games: root.view.savedGames
            onResumed: index => root.view.resume(index)
            onNewGameWanted: root.view.showSetup(true)
        }
    }

    Loader {
        anchors.fill: parent
        active: root.naming >= 0
        sourceComponent: Keyboard {
            title: qsTr("What is your name?")
            text: root.view.setup.entrants.all[root.naming]?.name ?? ""
            longest: root.view.setup.maxNameLength
            onClosed: root.naming = -1
            onEntered: text => {
                complaint = root.view.setup.renameEntrant(root.naming, text);
                if (!complaint)
                    root.naming = -1;
            }
        }
    }
}
