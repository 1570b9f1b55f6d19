pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../scenes"
import "../story"

// The large screen. It follows the table, and has no controls.
Window {
    id: root

    required property ShellView shell
    required property TouchGuard guard
    // Null but in a kiosk.
    property QtObject kiosk

    title: qsTr("%1: large screen").arg(shell.edition.name)
    color: Theme.night
    onClosing: close => {
        close.accepted = !shell.isKiosk;
        if (close.accepted)
            shell.presenter.setOn(false);
    }
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = shell.edition;
        Theme.pace = Qt.binding(() => shell.settings.pace);
        Theme.u = Qt.binding(() => Theme.unitFor(Math.max(width, 320), Math.max(height, 320)));
        content.active = true;
        if (kiosk)
            closed.setSource("../kiosk/Closed.qml", {kiosk});
    }

    Loader {
        id: content

        anchors.fill: parent
        active: false
        sourceComponent: root.shell.story.present ? story : root.shell.playing ? game : cover
    }
    // By its address, since the kiosk's types are known only in a kiosk.
    Loader { id: closed; anchors.fill: parent }
    Component {
        id: cover

        Scenery {
            isBackdrop: true
            source: root.shell.edition.cover

            CoverTitle { x: 58 * Theme.u; y: 18 * Theme.u; width: parent.width - 2 * x; edition: root.shell.edition; showsTagline: false }
        }
    }
    Component {
        id: game

        AudienceTable { table: root.shell.table; edition: root.shell.edition }
    }
    Component {
        id: story

        Item {
            StoryBoard { id: replay; anchors.fill: parent; isLarge: true; lane: 42 * Theme.u; story: root.shell.story }
            Panel {
                x: replay.centre.x + replay.lane
                y: replay.centre.y + replay.lane
                width: replay.centre.width - 2 * replay.lane
                height: replay.centre.height - 2 * replay.lane

                // Drawn small and enlarged, so that it reads from afar.
                Chapter { x: 20 * Theme.u; y: 6 * Theme.u; width: (parent.width - 2 * x) / scale; height: (caption.y - y) / scale; scale: 1.85; transformOrigin: Item.TopLeft; story: root.shell.story }
                Label {
                    id: caption

                    objectName: "caption"
                    x: 20 * Theme.u
                    y: parent.height - height
                    width: parent.width - 2 * x
                    height: 76 * Theme.u
                    text: root.shell.story.caption
                    size: 30
                    smallest: 26
                    elide: Text.ElideRight
                    face: Theme.bold
                    wrapMode: Text.Wrap
                }
            }
            SceneStage { x: replay.centre.x; y: replay.centre.y; width: replay.centre.width; height: replay.centre.height; scene: root.shell.story.scene }
        }
    }
}
