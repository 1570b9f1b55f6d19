pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import "input"
import "navigation"
import "splash"

// The window's content: a loader for each of the navigator's layers, and what follows the fingers.
// It is loaded before most of the program, so all that needs the rest is in AppBindings.qml.
FocusScope {
    id: root

    required property NavigatorView navigator
    required property TouchGuard guard
    required property SplashWindow frame
    readonly property bool isMinimised: frame.visibility === Window.Minimized

    focus: true
    onIsMinimisedChanged: navigator.setMinimised(isMinimised)
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = navigator.edition;
        Theme.readingSide = Qt.binding(() => navigator.readingSide);
        Theme.pace = Qt.binding(() => frame.wantsNoMotion ? 0 : 1);
        Theme.textScale = Qt.binding(() => frame.wantsLargeText ? Theme.largeTextScale : 1);
        Theme.u = Qt.binding(() => Theme.unitFor(frame.width, frame.height - Theme.footRoom));
        frame.title = Qt.binding(() => navigator.edition.name || Application.name);
        frame.color = Qt.binding(() => navigator.hasScreen ? Theme.night : "#0C2434");
    }

    Connections {
        target: root.frame

        function onWidthChanged(): void {
            root.guard.noteButtonsMoved();
        }

        function onHeightChanged(): void {
            root.guard.noteButtonsMoved();
        }

        function onAppChanged(): void {
            bindings.setSource("AppBindings.qml", {app: root.frame.app, frame: root.frame});
        }
    }
    Connections {
        target: root.navigator

        function onOpened(place: QtObject): void {
            layerLoader.createObject(layers, {place});
        }
    }
    Component { id: layerLoader; LayerLoader { width: layers.width; height: layers.height } }
    Image {
        anchors.centerIn: parent
        source: root.navigator.hasScreen ? "" : "../resources/art/icon.svg"
        sourceSize: Qt.size(160, 160)
    }
    Item {
        id: layers

        // The window's size is known from the start, which saves laying everything out twice.
        width: root.frame.width
        height: root.frame.height - Theme.footRoom

        // Its overlay lies over every layer but those that stay on top.
        Loader { id: bindings; anchors.fill: parent; z: 999 }
    }
    Pointers { guard: root.guard; scene: root }
    Explanation {}
}
