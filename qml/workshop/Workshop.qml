pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The real board, with the workbench in its middle.
FocusScope {
    id: root

    required property WorkshopView view

    focus: true

    Item {
        anchors.fill: parent
        enabled: !root.view.found.isOpen

        Scenery {
            x: ring.centre.x + Math.round(3 * Theme.u)
            y: ring.centre.y + Math.round(3 * Theme.u)
            width: root.width - 2 * x
            height: root.height - 2 * y
            isBackdrop: true
            source: ring.tall ? Theme.edition.centreTall : Theme.edition.centre
            radius: 14 * Theme.u
        }
        DraftBoard { id: ring; anchors.fill: parent; workshop: root.view }
        WorkshopPanel {
            anchors.centerIn: parent
            width: Math.min(720 * Theme.u, ring.centre.width - 20 * Theme.u)
            height: Math.min((ring.tall ? 700 : 540) * Theme.u, ring.centre.height - 18 * Theme.u)
            view: root.view
            edition: Theme.edition
        }
        DraggedStreet { anchors.fill: parent; board: ring }
    }
    Loader {
        anchors.fill: parent
        active: root.view.found.isOpen
        sourceComponent: FoundStreets { view: root.view.found }
    }
}
