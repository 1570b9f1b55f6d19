pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// What one party gives.
Item {
    id: root

    required property TradeSideView side
    property bool editable: false
    readonly property real listRoom: cash.y - list.y - 6 * Theme.u
    // The deeds become chips, so that nothing scrolls. They are then taken out on the board. More than a dozen could
    // not be read, and are shown whole only on the page where the trade is answered.
    readonly property bool isPacked: editable && side.chips.count <= 12 && side.goods.count * (Theme.target(52) + list.spacing) > listRoom + list.spacing

    signal toggled(key: string)
    signal amountWanted

    Rectangle {
        id: box
        width: root.width
        height: total.y - 4 * Theme.u
        radius: 13 * Theme.u
        color: Theme.cream

        Picture { x: 8 * Theme.u; y: 6 * Theme.u; width: 30 * Theme.u; source: root.side.token }

        Label {
            x: 44 * Theme.u
            width: box.width - x - 6 * Theme.u
            height: 42 * Theme.u
            text: root.side.heading
            size: 19
            smallest: 9
            face: Theme.heading
        }

        Scroller {
            id: list
            x: 6 * Theme.u
            y: 42 * Theme.u
            width: box.width - 2 * x
            height: root.isPacked ? Math.min(count, 1) * (Theme.target(52) + spacing) : root.listRoom
            spacing: 4 * Theme.u
            model: root.isPacked ? root.side.cards : root.side.goods

            delegate: TradeDeed {
                width: list.width
                height: root.editable ? Theme.target(52) : Math.min(52 * Theme.u, (list.height + list.spacing) / list.count - list.spacing)
                editable: root.editable
                onToggled: root.toggled(modelData.key)
            }
        }

        ChipGrid {
            x: list.x
            y: list.y + list.height
            width: list.width
            height: root.listRoom - list.height
            columns: root.side.chips.count * 20 * Theme.u > height ? 2 : 1
            model: root.isPacked ? root.side.chips : null
        }
        Outline {
            x: list.x
            y: list.y + list.count * (Theme.target(52) + list.spacing)
            width: list.width
            height: list.y + list.height - y
            visible: root.editable && !root.isPacked && height > 30 * Theme.u

            Row {
                anchors.centerIn: parent
                spacing: 6 * Theme.u

                Pictogram { name: "pointer"; size: 20; color: Theme.mute }
                Label { text: qsTr("Pick properties on the board"); size: 14; growth: 1; face: Theme.bold; color: Theme.mute }
            }
        }

        Label {
            anchors.centerIn: list
            visible: !root.editable && list.count === 0
            text: qsTr("No properties")
            color: Theme.mute
        }

        Row {
            id: cash
            x: list.x
            y: box.height - height - 6 * Theme.u

            Button {
                objectName: `${root.objectName}-less`
                visible: root.editable
                icon: "minus"
                color: Theme.paper
                reason: root.side.whyNoLess
                Accessible.name: qsTr("Less money")
                onActivated: root.side.stepCash(-1)
            }

            Tappable {
                objectName: `${root.objectName}-amount`
                width: list.width - (root.editable ? 2 * height : 0)
                height: Theme.target(56)
                enabled: root.editable
                Accessible.name: root.side.cash
                onActivated: root.amountWanted()

                Rectangle {
                    anchors.fill: parent
                    anchors.leftMargin: root.editable ? 2 * Theme.u : 0
                    anchors.rightMargin: anchors.leftMargin
                    radius: 10 * Theme.u
                    border.color: root.editable ? Qt.darker(Theme.line, 1.35) : Theme.line
                    border.width: Theme.u
                }

                Label {
                    x: 7 * Theme.u
                    y: 3 * Theme.u
                    width: parent.width - 2 * x
                    height: 31 * Theme.u
                    horizontalAlignment: Text.AlignHCenter
                    text: root.side.cash
                    size: 22
                    smallest: 13
                    face: Theme.black
                }

                Label {
                    x: 3 * Theme.u
                    y: 32 * Theme.u
                    width: parent.width - 2 * x
                    horizontalAlignment: Text.AlignHCenter
                    text: root.side.holding
                    size: 13
                    smallest: 9
                    color: Theme.mute
                }
            }

            Button {
                objectName: `${root.objectName}-more`
                visible: root.editable
                icon: "plus"
                color: Theme.paper
                reason: root.side.whyNoMore
                Accessible.name: qsTr("More money")
                onActivated: root.side.stepCash(1)
            }
        }
    }

    Label {
        id: total
        x: 8 * Theme.u
        y: root.height - 54 * Theme.u
        height: 24 * Theme.u
        width: root.width - x
        text: root.side.total
        size: 17
        face: Theme.black
    }

    Grid {
        id: groups

        // Many signs are made small, to leave the remark its room.
        readonly property real signSize: (rows > 1 ? 14 : 28) * Theme.u

        objectName: "completed"
        x: total.x
        y: root.height - height
        rows: root.side.groups.count > 2 ? 2 : 1
        spacing: 2 * Theme.u

        Repeater {
            model: root.side.groups

            Rectangle {
                id: group

                required property GroupRow modelData

                width: groups.signSize
                height: width
                radius: 0.2 * width
                color: modelData.look.colour
                Accessible.role: Accessible.Graphic
                Accessible.name: modelData.streets

                Picture { anchors.centerIn: parent; width: 0.6 * group.width; source: group.modelData.look.art }
            }
        }
    }
    Label {
        x: groups.x + groups.width + 5 * Theme.u
        y: root.height - 31 * Theme.u
        width: root.width - x
        height: 36 * Theme.u
        text: root.side.remark
        size: 14
        smallest: 13
        face: Theme.bold
        color: Theme.good
        lineHeight: 0.8
        wrapMode: Text.Wrap
    }
}
