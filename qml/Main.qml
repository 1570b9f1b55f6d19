pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import "controls"
import "input"
import "splash"
import "start"

FocusScope {
    id: root

    required property ShellView shell
    required property TouchGuard guard
    required property SplashWindow frame
    // Null but in a kiosk.
    required property QtObject kiosk
    readonly property int overlay: shell.overlay
    property bool quitting: false
    property bool hasTheme: false
    readonly property bool wantsScreens: hasTheme && shell.isPrepared
    // The kiosk's layer sets these.
    property bool isAsking: false
    property bool isInviting: false
    // Something lies over the game and its pages.
    readonly property bool covered: shell.alertTitle !== "" || shell.isPrompting || isAsking || isInviting
    readonly property bool inWorkshop: hasTheme && shell.inWorkshop
    readonly property bool isPrompting: hasTheme && shell.isPrompting
    readonly property int games: shell.games
    readonly property bool paused: overlay !== Overlay.None || shell.alertTitle !== "" || shell.isTelling || shell.isPrompting || isAsking || frame.visibility === Window.Minimized

    function quit(): void {
        quitting = true;
        frame.close();
    }

    focus: true
    // By its address, since the types that it names are not known until now.
    onWantsScreensChanged: screens.setSource("Screens.qml", {shell, isInviting: Qt.binding(() => root.isInviting), width: screens.width, height: screens.height})
    onInWorkshopChanged: workshop.setSource(inWorkshop ? "workshop/Workshop.qml" : "", {shell, width: workshop.width, height: workshop.height})
    onIsPromptingChanged: if (!prompts.item) prompts.setSource("prompts/Prompts.qml", {view: shell.prompts})
    onPausedChanged: Qt.callLater(() => shell.table.setPaused(paused))
    onGamesChanged: Qt.callLater(() => root.shell.openOverlay(Overlay.None))
    // The screens are made only once the theme is whole.
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = shell.edition;
        Theme.pace = Qt.binding(() => shell.settings.pace);
        Theme.textScale = Qt.binding(() => shell.settings.largeText ? 1.2 : 1);
        Theme.u = Qt.binding(() => Theme.unitFor(frame.width, frame.height));
        frame.fullScreen = Qt.binding(() => shell.settings.fullScreen);
        frame.title = Qt.binding(() => shell.edition.name);
        frame.color = Qt.binding(() => Theme.night);
        hasTheme = true;
        if (kiosk)
            kioskLayer.setSource("kiosk/KioskLayer.qml", {kiosk, main: root});
    }

    Connections {
        target: root.frame

        function onWidthChanged(): void {
            root.guard.noteUpheaval();
        }

        function onHeightChanged(): void {
            root.guard.noteUpheaval();
        }

        function onClosing(close: CloseEvent): void {
            if (root.shell.isKiosk) {
                close.accepted = root.quitting;
            } else if (root.shell.playing && root.shell.table.saveFault && !root.quitting) {
                close.accepted = false;
                root.shell.openOverlay(Overlay.Quit);
            }
        }
    }
    Connections {
        target: root.shell

        function onQuitWanted(): void {
            root.quit();
        }
    }
    // A size from the start saves laying everything out twice.
    Loader {
        id: start

        visible: !root.shell.isTelling
        width: root.frame.width
        height: root.frame.height
        active: root.hasTheme && !root.shell.playing && !root.inWorkshop && !root.kiosk
        focus: active && enabled
        enabled: root.overlay === Overlay.None && !root.covered
        sourceComponent: StartScreen {
            width: start.width
            height: start.height
            shell: root.shell
            onOpened: page => root.shell.openOverlay(page)
        }
    }
    Loader {
        id: screens

        width: root.frame.width
        height: root.frame.height
        focus: !start.focus && !root.inWorkshop
        enabled: !root.covered
    }
    Loader {
        id: workshop

        width: root.frame.width
        height: root.frame.height
        focus: root.inWorkshop && enabled
        enabled: root.overlay === Overlay.None && !root.covered
    }
    Loader {
        anchors.fill: parent
        enabled: !root.isAsking && !root.isPrompting
        active: root.hasTheme && root.shell.alertTitle !== ""
        sourceComponent: Question {
            objectName: "alert"
            title: root.shell.alertTitle
            text: root.shell.alertText
            refusal: qsTr("OK")
            isNews: true
            onClosed: root.shell.dismissAlert()
        }
    }
    Loader { id: kioskLayer; anchors.fill: parent; enabled: !root.isPrompting }
    Loader { id: prompts; anchors.fill: parent }
    DropArea {
        anchors.fill: parent
        enabled: !root.shell.isKiosk
        onDropped: drop => root.shell.takeFile(drop.urls[0] ?? "")
    }
    Pointers { guard: root.guard; scene: root }
    Explanation {}
    Shortcut {
        sequence: "F11"
        enabled: !root.shell.isKiosk
        onActivated: root.shell.settings.toggle(Preference.FullScreen)
    }
}
