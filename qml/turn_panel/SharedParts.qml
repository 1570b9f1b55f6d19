import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"

// The parts that many pages have. They stay while the pages come and go, which makes a page quick to show.
Page {
    id: root

    property Page page
    property bool liesAcross
    readonly property alias tumbling: tray.tumbling

    DeedCard { anchors.fill: root.pane; visible: deed.present && (root.page?.showsDeed ?? false); deed: root.turnPanel.deed }
    Plate { anchors.fill: root.pane; anchors.topMargin: 4 * Theme.u; visible: tray.visible; radius: tray.radius; color: Theme.night; liesAcross: root.liesAcross }
    DiceTray {
        id: tray

        objectName: "tray"
        y: root.page?.dicePressed ? 4 * Theme.u : 0
        width: root.pane.width
        height: root.height - 4 * Theme.u
        visible: root.page?.showsDice ?? false
        turnPanel: root.turnPanel
        liesAcross: root.liesAcross
        text: tumbling && root.turnPanel.page === PageName.Moving ? "" : root.page?.diceText ?? ""
    }
    Steps { anchors.fill: root.stepsRow; visible: root.page?.showsSteps ?? false; step: root.turnPanel.step }
    Tools {
        x: root.footRow.x
        y: root.page?.toolsPlace?.y ?? 0
        width: root.footRow.width
        height: root.footRow.height
        visible: Boolean(root.page?.toolsPlace)
        turnPanel: root.turnPanel
    }
}
