pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../story"

// The large screen. It follows the table, and has no controls.
Window {
    id: root

    required property ShellView shell
    required property TouchGuard guard

    title: qsTr("%1: large screen").arg(shell.edition.name)
    color: Theme.night
    onClosing: shell.presenter.setOn(false)
    Component.onCompleted: {
        Touch.guard = guard;
        Theme.edition = shell.edition;
        Theme.pace = Qt.binding(() => shell.settings.pace);
        Theme.u = Qt.binding(() => Theme.unitFor(Math.max(width, 320), Math.max(height, 320)));
        content.active = true;
    }

    Loader {
        id: content

        anchors.fill: parent
        active: false
        sourceComponent: root.shell.story.present ? story : root.shell.playing ? game : cover
    }
    Component {
        id: cover

        Scenery {
            isBackdrop: true
            source: root.shell.edition.cover

            Label { x: 58 * Theme.u; y: 18 * Theme.u; text: root.shell.edition.name; size: 112; face: Theme.display; color: root.shell.edition.title }
        }
    }
    Component {
        id: game

        Item {
            Board { id: board; z: 1; anchors.fill: parent; view: root.shell.table.board; enabled: false; lane: 46 * Theme.u }
            Stage {
                x: board.centre.x + 3 * Theme.u
                y: board.centre.y + 3 * Theme.u
                width: board.centre.width - 6 * Theme.u
                height: board.centre.height - 6 * Theme.u
                lane: board.lane
                table: root.shell.table
                backdrop: root.shell.edition.centre
            }
        }
    }
    Component {
        id: story

        Item {
            StoryBoard { id: replay; anchors.fill: parent; story: root.shell.story }
            Panel {
                x: replay.centre.x + 10 * Theme.u
                y: replay.centre.y + 10 * Theme.u
                width: replay.centre.width - 20 * Theme.u
                height: replay.centre.height - 20 * Theme.u

                // Drawn small and enlarged, so that it reads from afar.
                Chapter { x: 20 * Theme.u; y: 6 * Theme.u; width: (parent.width - 2 * x) / scale; height: (caption.y - y) / scale; scale: 1.35; transformOrigin: Item.TopLeft; story: root.shell.story }
                Label {
                    id: caption

                    objectName: "caption"
                    x: 20 * Theme.u
                    y: parent.height - height
                    width: parent.width - 2 * x
                    height: 84 * Theme.u
                    text: root.shell.story.caption
                    size: 30
                    smallest: 18
                    face: Theme.bold
                    wrapMode: Text.Wrap
                }
            }
        }
    }
}
