pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import "controls"
import "screens"

Window {
    id: root

    required property ShellView shell
    required property TouchGuard guard
    property int holdBackTime: 650
    // The page that lies over the screen: one of those in Overlays.qml, or none.
    property string overlay: ""
    property bool quitting: false
    readonly property bool paused: overlay !== "" || shell.alertTitle !== "" || visibility === Window.Minimized

    function quit(): void {
        quitting = true;
        close();
    }

    width: Math.min(1280, Screen.desktopAvailableWidth || 1280)
    height: Math.min(800, Screen.desktopAvailableHeight || 800)
    minimumWidth: 320
    minimumHeight: 320
    visibility: shell.settings.fullScreen ? Window.FullScreen : Window.Windowed
    title: shell.edition.name
    color: Theme.night

    onPausedChanged: Qt.callLater(() => shell.table.setPaused(paused))
    onWidthChanged: Touch.reshapedAt = guard.now()
    onHeightChanged: Touch.reshapedAt = guard.now()
    onClosing: close => {
        if (shell.playing && shell.table.saveFault && !quitting) {
            close.accepted = false;
            overlay = "quit";
        }
    }
    // The screens are made only once the theme is whole.
    Component.onCompleted: {
        Touch.guard = guard;
        Touch.holdBackTime = Qt.binding(() => holdBackTime);
        Theme.edition = shell.edition;
        Theme.pace = Qt.binding(() => shell.settings.pace);
        Theme.u = Qt.binding(() => Math.min(Math.max(width, height) / 1280, Math.min(width, height) / 800));
        content.active = true;
    }

    Loader {
        id: content
        anchors.fill: parent
        active: false
        focus: enabled
        enabled: !root.overlay && !root.shell.alertTitle
        sourceComponent: root.shell.playing ? tableScreen : startScreen
    }

    Component {
        id: startScreen
        StartScreen {
            shell: root.shell
            onOpened: page => root.overlay = page
        }
    }

    Component {
        id: tableScreen
        TableScreen {
            table: root.shell.table
            edition: root.shell.edition
            onOpened: page => root.overlay = page
            onNewGameWanted: {
                if (root.shell.table.saveFault)
                    root.overlay = "leave";
                else
                    root.shell.showStart(true);
            }
        }
    }

    Overlays {
        anchors.fill: parent
        enabled: !root.shell.alertTitle
        shell: root.shell
        page: root.overlay
        onOpened: page => root.overlay = page
        onQuitWanted: root.quit()
    }

    Loader {
        anchors.fill: parent
        active: content.active && root.shell.alertTitle !== ""
        sourceComponent: Question {
            objectName: "alert"
            title: root.shell.alertTitle
            text: root.shell.alertText
            refusal: qsTr("OK")
            onClosed: root.shell.dismissAlert()
        }
    }

    Explanation {}

    Shortcut {
        sequence: "F11"
        onActivated: root.shell.settings.toggleFullScreen()
    }
}
