pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Who the trade is with.
Item {
    id: root

    required property TradeView trade

    Label {
        id: heading
        x: 16 * Theme.u
        height: root.height
        text: qsTr("Trade with")
        visible: !row.tight
        size: 20
        face: Theme.heading
        color: "white"
    }

    Row {
        id: row

        readonly property int count: root.trade.partners.length
        // With many partners only the chosen one has room for a name.
        readonly property bool tight: count > 3
        readonly property real tokenWidth: Theme.target(52)

        x: tight ? 6 * Theme.u : heading.x + heading.width + 8 * Theme.u
        width: root.width - x - 4 * Theme.u

        Repeater {
            model: root.trade.partners

            Tappable {
                id: chip

                required property var modelData
                readonly property bool selected: modelData.player === root.trade.partner

                objectName: `partner-${modelData.player}`
                width: !row.tight ? Math.min(row.width / Math.max(1, row.count), 190 * Theme.u)
                                  : selected ? row.width - (row.count - 1) * row.tokenWidth : row.tokenWidth
                height: root.height
                Accessible.name: modelData.name
                onActivated: root.trade.choosePartner(modelData.player)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 2 * Theme.u
                    anchors.topMargin: 5 * Theme.u
                    anchors.bottomMargin: 5 * Theme.u
                    radius: height / 2
                    color: chip.selected ? Theme.paper : Qt.alpha("black", 0.22)
                }

                Picture {
                    x: 8 * Theme.u
                    anchors.verticalCenter: parent.verticalCenter
                    width: 36 * Theme.u
                    source: chip.modelData.token
                }

                Label {
                    x: 48 * Theme.u
                    width: chip.width - x - 8 * Theme.u
                    height: chip.height
                    visible: chip.selected || !row.tight
                    text: chip.modelData.name
                    size: 16
                    smallest: 13
                    lineHeight: 0.8
                    wrapMode: Text.Wrap
                    elide: Text.ElideRight
                    face: Theme.bold
                    color: chip.selected ? Theme.ink : "white"
                }
            }
        }
    }
}
