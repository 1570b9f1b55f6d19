import QtQuick
import Kleppesto
import ".."

// The large screen. It shows the picture that goes with the tablet's screen, and has no controls.
Window {
    id: root

    required property AppView app
    required property TouchGuard guard
    readonly property QtObject view: app.navigator.audienceView
    property bool hasTheme: false

    function follow(): void {
        content.setSource(view && hasTheme ? app.navigator.audienceSource : "", {view});
    }

    title: qsTr("%1: large screen").arg(app.navigator.edition.name)
    color: Theme.night
    onViewChanged: follow()
    onWidthChanged: Theme.fitWall(width, height, height)
    onHeightChanged: Theme.fitWall(width, height, height)
    onClosing: close => {
        close.accepted = app.mayCloseLargeScreen;
        if (close.accepted)
            app.largeScreen.setOn(false);
    }
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = app.navigator.edition;
        Theme.pace = Qt.binding(() => app.settings.pace);
        Theme.u = Qt.binding(() => Theme.unitFor(Math.max(width, 320), Math.max(height, 320)));
        Theme.fitWall(width, height, height);
        hasTheme = true;
        follow();
    }

    Loader { id: content; anchors.fill: parent }
}
