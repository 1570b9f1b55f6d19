import QtQuick
import Kleppesto
import "splash"

// Makes the window follow the settings and the profile, once the whole program has been loaded.
Item {
    id: root

    required property AppView app
    required property SplashWindow frame
    readonly property bool hasStrip: app.strip.isDocked || app.strip.isFolded

    function loadStrip(): void {
        if (hasStrip && !strip.item)
            strip.setSource("presenter/PresenterStrip.qml", {view: app.strip, frame});
    }

    onHasStripChanged: loadStrip()
    Component.onCompleted: {
        loadStrip();
        Theme.pace = Qt.binding(() => app.settings.pace);
        Theme.textScale = Qt.binding(() => app.settings.largeText ? Theme.largeTextScale : 1);
        Theme.mayTurn = Qt.binding(() => !app.mayStand || app.settings.turnToPlayer);
        frame.fullScreen = Qt.binding(() => app.settings.fullScreen);
        if (app.overlayView)
            overlay.setSource(app.overlaySource, {view: app.overlayView});
    }

    Connections {
        target: root.frame

        function onClosing(close: CloseEvent): void {
            close.accepted = root.app.mayCloseWindow();
        }
    }
    Connections {
        target: root.app

        function onQuitting(): void {
            root.frame.close();
        }
    }
    Loader { id: overlay; anchors.fill: parent }
    Loader { id: strip; anchors.fill: parent }
    DropArea {
        anchors.fill: parent
        enabled: root.app.takesFiles
        onDropped: drop => root.app.takeFile(drop.urls[0] ?? "")
    }
    Shortcut {
        sequence: "F11"
        enabled: root.app.mayChangeWindow
        onActivated: root.app.settings.toggle(Preference.FullScreen)
    }
}
