pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "chips.js" as Chips

// A trade too long for two columns: one party over the other, with all of it in sight.
Column {
    id: root

    required property TradeView trade
    readonly property real inset: 4 * Theme.u
    readonly property real headHeight: 27 * Theme.u
    readonly property list<TradeSideView> sides: [trade.give, trade.take]
    readonly property real chipsRoom: height - spacing - 2 * headHeight - footHeight(trade.give) - footHeight(trade.take)
    readonly property var fitted: Chips.fit([trade.give.chips.all, trade.take.chips.all].map(chips => Array.from(chips).map(chip => lengthOf(chip, ruler.font))), width - 2 * inset,
                                            chipsRoom, Theme.fontSize(19 * Theme.textScale), Theme.fontSize(9))
    readonly property real spare: chipsRoom - fitted.pitch * (fitted.sets[0].lines + fitted.sets[1].lines)

    function footHeight(side: TradeSideView): real {
        return (side.mortgages || side.remark ? 20 : 3) * Theme.u;
    }

    // In font sizes, as TradeChip lays it out. The font is an argument only so that the binding follows it.
    function lengthOf(chip: GoodsRow, font: font): real {
        return ruler.advanceWidth(chip.look.name + chip.interest) / font.pixelSize + (chip.mortgaged ? 3.4 : 2.1);
    }

    spacing: 4 * Theme.u

    FontMetrics { id: ruler; font.family: Theme.bold.font.family; font.weight: Theme.bold.font.weight; font.pixelSize: 100 }
    Repeater {
        model: 2

        Rectangle {
            id: party

            required property int index
            readonly property TradeSideView side: root.sides[index]
            readonly property var chips: root.fitted.sets[index]
            readonly property real indent: root.inset + 2 * Theme.u

            objectName: index ? "take" : "give"
            width: root.width
            height: root.headHeight + chips.lines * root.fitted.pitch + root.footHeight(side) + root.spare / 2
            radius: 10 * Theme.u
            color: Theme.cream

            Row {
                x: party.indent
                spacing: 6 * Theme.u

                Picture { y: 2 * Theme.u; width: 23 * Theme.u; source: party.side.token }
                Label {
                    id: heading

                    width: Math.min(implicitWidth, total.x - cash.width - 54 * Theme.u)
                    height: root.headHeight
                    text: party.side.heading
                    size: 17
                    smallest: 9
                    growth: 1
                    face: Theme.heading
                }
                Label { id: cash; anchors.baseline: heading.baseline; text: party.side.hasCash || !party.chips.lines ? party.side.cash : ""; size: 17; growth: 1; face: Theme.black }
            }
            Label { id: total; x: party.width - width - party.indent; height: root.headHeight; text: party.side.total; size: 14; growth: 1; face: Theme.bold }
            Repeater {
                model: party.side.chips

                TradeChip {
                    required property int index
                    readonly property var place: party.chips.places[index] ?? {x: 0, line: 0, width: 0}

                    x: root.inset + place.x + Theme.u
                    y: root.headHeight + place.line * root.fitted.pitch
                    width: place.width - 2 * Theme.u
                    height: 0.94 * root.fitted.pitch
                    em: root.fitted.size
                }
            }
            Row {
                id: foot

                x: party.indent
                y: party.height - height
                height: root.footHeight(party.side)
                spacing: 3 * Theme.u

                Pictogram { id: lock; y: 3 * Theme.u; name: party.side.mortgages ? "lock" : ""; size: 13 }
                Label { id: mortgages; height: foot.height; text: party.side.mortgages; size: 13; growth: 1; face: Theme.bold }
            }
            Label {
                x: foot.x + (lock.visible ? lock.width + mortgages.width + 8 * Theme.u : 0)
                y: foot.y
                width: party.width - x - party.indent
                height: foot.height
                horizontalAlignment: lock.visible ? Text.AlignRight : Text.AlignLeft
                text: party.side.remark
                size: 13
                smallest: 9
                face: Theme.bold
                color: Theme.good
            }
        }
    }
}
