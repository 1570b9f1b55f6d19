import QtQuick
import Kleppesto
import ".."
import "../controls"

// The ways to a board of one's own.
Panel {
    id: root

    required property StartView view
    property bool mayEdit

    height: make.height + 16 * Theme.u
    radius: 20 * Theme.u

    Row {
        id: row

        readonly property real share: (root.width - 2 * x) * (root.mayEdit ? 0.28 : 0.36)

        x: 8 * Theme.u
        y: x
        spacing: 6 * Theme.u

        Button {
            id: make

            objectName: "workshop"
            width: root.width - 2 * row.x - (root.mayEdit ? 2 : 1) * (row.share + row.spacing)
            text: qsTr("Make your own board")
            icon: "hammer"
            color: Theme.mist
            onActivated: root.view.openWorkshop(false)
        }
        Button { objectName: "edit_board"; width: row.share; visible: root.mayEdit; text: qsTr("Change"); icon: "pencil"; size: 16; onActivated: root.view.openWorkshop(true) }
        Button { objectName: "open_board"; width: row.share; text: qsTr("Open a board"); icon: "folder-open"; size: 16; onActivated: root.view.askForBoard() }
    }
}
