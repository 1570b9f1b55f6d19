pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import "input"
import "navigation"
import "splash"

// The window's content: a loader for each of the navigator's layers, and what follows the fingers.
FocusScope {
    id: root

    required property AppView app
    required property TouchGuard guard
    required property SplashWindow frame
    readonly property bool isMinimised: frame.visibility === Window.Minimized
    // Compiled ahead of their use.
    property list<Component> foreseen

    focus: true
    onIsMinimisedChanged: app.navigator.setMinimised(isMinimised)
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = app.navigator.edition;
        Theme.readingSide = Qt.binding(() => app.navigator.readingSide);
        Theme.pace = Qt.binding(() => app.settings.pace);
        Theme.textScale = Qt.binding(() => app.settings.largeText ? 1.2 : 1);
        Theme.u = Qt.binding(() => Theme.unitFor(frame.width, frame.height));
        frame.fullScreen = Qt.binding(() => app.settings.fullScreen);
        frame.title = Qt.binding(() => app.navigator.edition.name);
        frame.color = Qt.binding(() => Theme.night);
        if (app.overlayView)
            overlay.setSource(app.overlaySource, {view: app.overlayView});
    }

    Connections {
        target: root.frame

        function onWidthChanged(): void {
            root.guard.noteButtonsMoved();
        }

        function onHeightChanged(): void {
            root.guard.noteButtonsMoved();
        }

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
    Connections {
        target: root.app.navigator

        function onOpened(place: QtObject): void {
            layerLoader.createObject(layers, {place});
        }

        function onForeseen(source: url): void {
            root.foreseen.push(Qt.createComponent(source));
        }
    }
    Component { id: layerLoader; LayerLoader { width: layers.width; height: layers.height } }
    Item {
        id: layers

        // The window's size is known from the start, which saves laying everything out twice.
        width: root.frame.width
        height: root.frame.height

        // Over every layer but those that stay on top.
        Loader { id: overlay; anchors.fill: parent; z: 999 }
    }
    DropArea {
        anchors.fill: parent
        enabled: root.app.takesFiles
        onDropped: drop => root.app.takeFile(drop.urls[0] ?? "")
    }
    Pointers { guard: root.guard; scene: root }
    Explanation {}
    Shortcut {
        sequence: "F11"
        enabled: root.app.mayChangeWindow
        onActivated: root.app.settings.toggle(Preference.FullScreen)
    }
}
