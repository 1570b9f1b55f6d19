pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../turn_panel"

// An offer, as a child sees it: what she would get, what she would give, and yes or no.
Page {
    id: root

    readonly property ChildPicture picture: turnPanel.child
    readonly property bool isAPlea: String(picture.hintArt) !== ""
    readonly property real rowHeight: (yes.y - 16 * Theme.u) / 2

    SwapRow { id: gets; objectName: "gets"; width: root.width; height: root.rowHeight; visible: !root.isAPlea; bundle: root.picture.gets }
    SwapRow { objectName: "gives"; y: gets.height + 8 * Theme.u; width: root.width; height: gets.height; visible: !root.isAPlea; bundle: root.picture.gives }
    Row {
        x: (root.width - width) / 2
        y: (yes.y - height) / 2
        visible: root.isAPlea
        spacing: 12 * Theme.u

        Picture { width: 110 * Theme.u; height: 130 * Theme.u; source: root.picture.gets.giverToken }
        Picture { width: 180 * Theme.u; height: 130 * Theme.u; source: root.picture.hintArt }
        CoinPile { width: 150 * Theme.u; height: 120 * Theme.u; pile: root.picture.amount }
    }
    PictureButton { id: yes; y: root.height - height; width: (root.width - 12 * Theme.u) / 2; height: 84 * Theme.u; action: root.turnPanel.primary; color: action.gold ? Theme.gold : Theme.sand }
    PictureButton { x: root.width - width; y: yes.y; width: yes.width; height: yes.height; action: root.turnPanel.finish; color: Theme.sand }
}
