import QtQuick

// The window shows an emblem until the view-models are ready, and then the app.
// It has a folder of its own, since the singletons beside Main.qml need the view-models.
Window {
    id: root

    // The properties of Main.qml. Their types are not known yet, and `app` comes last.
    property QtObject guard
    property QtObject app
    property bool fullScreen: false
    property bool maximised: false
    readonly property bool isLoaded: main.status === Loader.Ready

    minimumWidth: 320
    minimumHeight: 320
    visibility: fullScreen ? Window.FullScreen : maximised ? Window.Maximized : Window.Windowed
    title: Application.name
    color: "#0C2434"
    onAppChanged: main.setSource("../Main.qml", {app, guard, frame: root})

    Image {
        anchors.centerIn: parent
        visible: !root.isLoaded
        source: "../../resources/art/icon.svg"
        sourceSize: Qt.size(160, 160)
    }
    Loader {
        id: main

        anchors.fill: parent
        focus: true
    }
}
