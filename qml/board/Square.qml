pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import Kleppesto
import ".."
import "../controls"

Tappable {
    id: root

    required property SquareView view
    // Quarter turns clockwise from the bottom row.
    required property int side
    required property bool isCorner
    property bool hasFace: true
    // Where tokens stand, in the square's own coordinates.
    readonly property rect berth: (face.item as Face)?.berth ?? Qt.rect(0, 0, width, height)
    // The middle of the edge that faces the centre.
    readonly property point tip: Qt.point([0.5, 1, 0.5, 0][side] * width, [0, 0.5, 1, 0.5][side] * height)

    z: view.lit ? 1 : 0
    // The arrow keys reach the others.
    activeFocusOnTab: view.candidate || view.lit || activeFocus
    Accessible.name: view.spoken

    Loader {
        id: face
        sourceComponent: !root.hasFace ? blank : root.isCorner ? cornerFace : root.view.look.isDeed ? deedFace : signFace
    }

    Component {
        id: blank

        Rectangle { width: root.width; height: root.height; radius: 6 * Theme.u; color: root.view.look.isDeed ? Theme.paper : Theme.deep }
    }
    Component {
        id: cornerFace
        CornerFace { width: root.width; height: root.height; view: root.view }
    }

    Component {
        id: deedFace
        DeedFace { width: root.width; height: root.height; view: root.view; side: root.side }
    }

    Component {
        id: signFace
        SignFace { width: root.width; height: root.height; view: root.view; side: root.side }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.u
        visible: root.view.faded
        color: Qt.alpha(Theme.night, 0.66)
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -Theme.u
        visible: root.view.lit || root.view.candidate
        radius: 7 * Theme.u
        color: "transparent"
        border.color: Theme.gold
        border.width: (root.view.lit ? 3.5 : 2) * Theme.u
    }

    Loader {
        x: root.tip.x
        y: root.tip.y
        active: root.view.lit && !root.isCorner
        sourceComponent: root.view.chosen ? tick : pointer
    }

    Component {
        id: tick

        Item {
            Rectangle {
                anchors.centerIn: parent
                anchors.horizontalCenterOffset: [30, 6, 30, -6][root.side] * Theme.u
                width: 26 * Theme.u
                height: width
                radius: width / 2
                color: Theme.gold
                border.color: Theme.ink
                border.width: 1.5 * Theme.u

                Pictogram { anchors.centerIn: parent; name: "check"; size: 16 }
            }
        }
    }

    Component {
        id: pointer

        Shape {
            transformOrigin: Item.TopLeft
            rotation: 90 * root.side
            preferredRendererType: Shape.CurveRenderer

            ShapePath {
                fillColor: Theme.gold
                strokeColor: Theme.ink
                strokeWidth: 1.5 * Theme.u
                joinStyle: ShapePath.RoundJoin
                scale: Qt.size(Theme.u, Theme.u)
                PathSvg { path: "M0 1L-12 -14H12Z" }
            }
        }
    }
}
