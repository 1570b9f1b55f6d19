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

    FontMetrics { id: ruler; font.family: Theme.bold.font.family; font.weight: Theme.bold.font.weight; font.pixelSize: Theme.fontSize(13) }
    Row {
        id: row

        readonly property int count: root.trade.partners.count
        readonly property real besideHeading: heading.x + heading.width + 8 * Theme.u
        // With many partners or long names, only the chosen one has room for a name.
        readonly property bool tight: count > 3 || count * (longestWord(ruler.font) + 56 * Theme.u) > root.width - besideHeading - 4 * Theme.u
        readonly property real tokenWidth: Theme.target(52)

        // The font is an argument only so that the binding follows it.
        function longestWord(font: font): real {
            return Math.max(...root.trade.partners.all.map(partner => partner.name).join(" ").split(" ").map(word => ruler.advanceWidth(word)));
        }

        x: tight ? 6 * Theme.u : besideHeading
        width: root.width - x - 4 * Theme.u

        Repeater {
            model: root.trade.partners

            Tappable {
                id: chip

                required property PartnerRow modelData
                readonly property bool selected: modelData.player === root.trade.partner

                objectName: `partner-${modelData.player}`
                width: !row.tight ? Math.min(row.width / Math.max(1, row.count), 190 * Theme.u)
                                  : selected ? Math.min(row.width - (row.count - 1) * row.tokenWidth, 240 * Theme.u) : row.tokenWidth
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
                    smallest: 8
                    lineHeight: 0.8
                    wrapMode: Text.WordWrap
                    face: Theme.bold
                    color: chip.selected ? Theme.ink : "white"
                }
            }
        }
    }
}
