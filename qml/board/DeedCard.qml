pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A deed with its rents, or for any other square its picture and what it does.
Item {
    id: root

    required property DeedView deed
    // Scales the type, for a larger card.
    property real zoom: 1
    readonly property real k: zoom * Theme.u
    readonly property bool isStreet: deed.look.kind === Kind.Street
    // Low and wide: the sign stands beside the name, and the costs are left out.
    readonly property bool low: width > height
    // Lower still: the rents stand in two columns.
    readonly property bool flat: width > 2 * height || (low && isStreet && height < 160 * k)
    readonly property real headHeight: (flat ? 38 : low ? 44 : isStreet ? 68 : 96) * k

    visible: deed.present

    Loader {
        anchors.fill: parent
        sourceComponent: !root.deed.present ? null : root.deed.look.isDeed ? deedSide : otherSide
    }

    Component {
        id: deedSide

        Item {
            Roof {
                width: root.width
                height: root.headHeight
                visible: root.isStreet
                color: root.deed.look.colour
                rise: (root.low ? 10 : 22) * root.k
                trim: 0
            }

            Rectangle {
                width: root.width
                height: root.headHeight
                visible: !root.isStreet
                topLeftRadius: 10 * root.k
                topRightRadius: 10 * root.k
                color: root.deed.look.colour
            }

            Picture {
                id: sign
                x: root.low ? 14 * root.k : (root.width - width) / 2
                y: root.low ? name.y + (name.height - height) / 2 : (root.isStreet ? 11 : 7) * root.k
                width: (root.isStreet ? 19 : root.low ? 32 : 54) * root.k
                source: root.deed.look.art
            }

            Label {
                id: name
                x: (root.low ? 48 : 6) * root.k
                y: root.headHeight - height - 2 * root.k
                width: root.width - 2 * x
                height: (root.flat ? 28 : 34) * root.k
                horizontalAlignment: Text.AlignHCenter
                text: root.deed.look.name
                size: 23 * root.zoom
                smallest: 13
                face: Theme.heading
            }

            Rectangle {
                id: sheet
                y: root.headHeight
                width: root.width
                height: root.height - y
                bottomLeftRadius: 10 * root.k
                bottomRightRadius: 10 * root.k
                border.color: Theme.line
                border.width: Theme.u

                Grid {
                    id: rents

                    y: 4 * root.k
                    flow: Grid.TopToBottom
                    rows: Math.max(1, Math.ceil(root.deed.rents.count / (root.flat && root.deed.rents.count > 2 ? 2 : 1)))

                    Repeater {
                        model: root.deed.rents

                        DeedLine {
                            required property int index
                            // The first column has the words, and the second only houses.
                            readonly property real share: root.isStreet ? (index < rents.rows ? 0.53 : 0.47) : 0.5

                            width: root.width * (rents.rows < root.deed.rents.count ? share : 1)
                            height: Math.min((costs.y - 9 * root.k) / rents.rows, 31 * root.k)
                            zoom: root.zoom
                        }
                    }
                }

                Rectangle {
                    x: 11 * root.k
                    y: costs.y - 3 * root.k
                    width: root.width - 2 * x
                    height: Theme.u
                    visible: costs.visible
                    color: Theme.line
                }

                Grid {
                    id: costs
                    y: sheet.height - height - 4 * root.k
                    visible: !root.low
                    height: root.low ? -4 * root.k : implicitHeight
                    columns: 1

                    Repeater {
                        model: root.deed.costs

                        DeedLine {
                            width: root.width
                            height: 21 * root.k
                            zoom: root.zoom
                        }
                    }
                }
            }
        }
    }

    Component {
        id: otherSide

        Rectangle {
            id: back

            readonly property bool isSign: root.deed.look.kind === Kind.Card || root.deed.look.kind === Kind.Tax

            radius: 12 * root.k
            color: Theme.deep

            Scenery {
                id: scene
                x: 8 * root.k
                y: x
                width: root.width - 2 * x
                height: 0.46 * root.height
                source: back.isSign ? "" : root.deed.look.art
                radius: 7 * root.k
                surround: Theme.deep
            }

            Picture {
                anchors.centerIn: scene
                width: 100 * root.k
                source: back.isSign ? root.deed.look.art : ""
            }

            Label {
                id: heading
                anchors.top: scene.bottom
                x: scene.x
                width: scene.width
                height: 46 * root.k
                horizontalAlignment: Text.AlignHCenter
                text: root.deed.look.name
                size: 23 * root.zoom
                smallest: 13
                face: Theme.heading
                color: "white"
            }

            Label {
                anchors.top: heading.bottom
                x: 10 * root.k
                width: root.width - 2 * x
                height: root.height - y - 6 * root.k
                verticalAlignment: Text.AlignTop
                smallest: 13
                horizontalAlignment: Text.AlignHCenter
                text: root.deed.description
                size: 15 * root.zoom
                color: Theme.mist
                wrapMode: Text.Wrap
            }
        }
    }
}
