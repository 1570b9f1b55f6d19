pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property MoreView view

    title: qsTr("More")
    bodyWidth: 600 * Theme.u
    bodyHeight: grid.height
    onClosed: view.close()

    component Choice: Button {
        width: Math.floor((grid.width - grid.spacing) / 2)
        height: 76 * Theme.u
        size: 19
    }

    Flow {
        id: grid

        width: parent.width
        spacing: 10 * Theme.u

        Choice { objectName: "archive"; text: qsTr("Saved games"); icon: "history"; onActivated: root.view.openArchive() }
        Choice { objectName: "records"; text: qsTr("Records"); icon: "trophy"; onActivated: root.view.openRecord() }
        Choice { objectName: "rules"; text: qsTr("Rules"); icon: "book-open"; onActivated: root.view.openRules() }
        Choice { id: walk; objectName: "open_walk"; text: qsTr("Walk round the board"); icon: "footprints"; onActivated: Touch.explain(root.view.openWalk(), walk) }
        Choice { objectName: "workshop"; text: qsTr("Make your own board"); icon: "hammer"; onActivated: root.view.openWorkshop() }
        Choice { objectName: "open_board"; text: qsTr("Open a board"); icon: "folder-open"; onActivated: root.view.askForBoard() }
        Choice { objectName: "presenter"; text: qsTr("Presentation"); icon: "monitor"; onActivated: root.view.openPresenter() }
        Choice { objectName: "quit"; text: qsTr("Close the game"); icon: "log-out"; onActivated: root.view.askToQuit() }
    }
}
