import QtQuick

// The bare window.
// It has a folder of its own, since the singletons beside Main.qml need the view-models.
Window {
    id: root

    // The properties of Main.qml. Their types are not known yet. `navigator` comes at once, and `app` when all is loaded.
    property QtObject guard
    property QtObject navigator
    property QtObject app
    // What the settings seem to say, until `app` has read them.
    property bool wantsLargeText: false
    property bool wantsNoMotion: false
    property bool fullScreen: false
    property bool maximised: false
    readonly property bool isLoaded: main.status === Loader.Ready

    minimumWidth: 320
    minimumHeight: 320
    visibility: fullScreen ? Window.FullScreen : maximised ? Window.Maximized : Window.Windowed
    title: Application.name
    color: "#0C2434"
    onNavigatorChanged: main.setSource("../Main.qml", {navigator, guard, frame: root})

    Loader {
        id: main

        anchors.fill: parent
        focus: true
    }
}
