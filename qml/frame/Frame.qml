import QtQuick

// The window shows an emblem until the view-models are ready, and then the app.
// It has a folder of its own, since the singletons beside Main.qml need the view-models.
Window {
    id: root

    // The properties of Main.qml.
    property var parts
    property bool fullScreen: false
    property bool maximised: false
    // Lets the table take touches before every square has been drawn in full.
    property bool buildsGradually: true

    minimumWidth: 320
    minimumHeight: 320
    visibility: fullScreen ? Window.FullScreen : maximised ? Window.Maximized : Window.Windowed
    title: Application.name
    color: "#0C2434"
    onPartsChanged: app.setSource("../Main.qml", {shell: parts.shell, guard: parts.guard, frame: root})

    Image {
        anchors.centerIn: parent
        visible: app.status !== Loader.Ready
        source: "../../resources/art/icon.svg"
        sourceSize: Qt.size(160, 160)
    }
    Loader {
        id: app

        anchors.fill: parent
        focus: true
    }
}
