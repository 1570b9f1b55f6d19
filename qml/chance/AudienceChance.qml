import QtQuick
import Kleppesto
import ".."
import "../audience"

WallPage {
    id: root

    required property ChanceView view

    title: view.title

    ChanceChart { anchors.fill: parent; view: root.view; zoom: 2.3 * Theme.w / Theme.u; smallest: Theme.smallestOnWall / Theme.u }
}
