pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import "menu"
import "story"
import "table"

// All that follows the start screen.
Item {
    id: root

    required property ShellView shell
    property bool isInviting: false

    Loader {
        anchors.fill: parent
        visible: !root.shell.isTelling
        active: root.shell.playing
        focus: enabled
        enabled: root.shell.overlay === Overlay.None
        sourceComponent: TableScreen {
            width: root.width
            height: root.height
            table: root.shell.table
            edition: root.shell.edition
            showsOnlyBoard: root.isInviting
            isStaged: root.shell.presenter.isOnTable
            onOpened: page => root.shell.openOverlay(page)
            onStoryWanted: root.shell.tellStory()
            onRematchWanted: {
                if (root.shell.table.saveFault)
                    root.shell.openOverlay(Overlay.Rematch);
                else
                    root.shell.rematch();
            }
            onNewGameWanted: {
                if (root.shell.table.saveFault)
                    root.shell.openOverlay(Overlay.Leave);
                else
                    root.shell.showStart(true);
            }
        }
    }
    Overlays {
        anchors.fill: parent
        visible: !root.shell.isTelling
        shell: root.shell
        page: root.shell.overlay
        onOpened: page => root.shell.openOverlay(page)
    }
    Loader {
        anchors.fill: parent
        active: root.shell.isTelling
        sourceComponent: StoryScreen { width: root.width; height: root.height; story: root.shell.story; mayExport: !root.shell.isKiosk }
    }
}
