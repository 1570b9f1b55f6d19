import QtQuick
import Kleppesto
import ".."
import "../controls"

Face {
    id: root

    readonly property bool twoLines: width < 150 * Theme.u || (view.look.kind === Kind.Free && view.figures !== "")

    berth: Qt.rect(4 * Theme.u, 0.3 * band.y, width - 8 * Theme.u, 0.7 * band.y)

    Scenery {
        width: root.width
        height: band.y + radius
        source: root.view.look.art
        drop: Math.max(0, 0.15 * (width - height))
        radius: 6 * Theme.u
    }

    Rectangle {
        id: band
        y: root.height - height
        width: root.width
        height: (root.twoLines ? 46 : 30) * Theme.u
        bottomLeftRadius: 6 * Theme.u
        bottomRightRadius: 6 * Theme.u
        color: Theme.deep

        Grid {
            anchors.centerIn: parent
            columns: root.twoLines || !root.view.figures ? 1 : 2
            columnSpacing: 9 * Theme.u
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Row {
                Pictogram {
                    anchors.verticalCenter: parent.verticalCenter
                    name: root.view.look.kind === Kind.Start ? "chevrons-left" : ""
                    color: "white"
                }

                Label {
                    width: root.view.look.kind === Kind.Start ? undefined : band.width - 8 * Theme.u
                    height: root.view.figures ? 23 * Theme.u : band.height
                    horizontalAlignment: Text.AlignHCenter
                    text: root.view.look.name
                    size: 17
                    smallest: root.view.look.kind === Kind.Start ? size : 13
                    face: Theme.heading
                    color: "white"
                    lineHeight: 0.9
                    wrapMode: root.twoLines ? Text.WordWrap : Text.NoWrap
                }
            }

            Label {
                visible: text !== ""
                text: root.view.figures
                size: 14
                growth: root.width < 150 * Theme.u ? 1 : Theme.textScale
                face: Theme.bold
                color: Theme.gold
            }
        }
    }
}
