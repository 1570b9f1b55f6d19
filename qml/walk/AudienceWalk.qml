import QtQuick
import Kleppesto
import "../audience"

// The walk on the large screen, as the slides of a talk.
WallPage {
    id: root

    required property WalkView view

    title: view.title

    WallPlace { anchors.fill: parent; place: root.view.place }
}
