pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// An amount as sacks of ten and stacks of five, over its number. It shrinks to fit.
Item {
    id: root

    required property Pile pile
    // Whose coins they are, if that should show.
    property url token
    readonly property int count: pile.coins + pile.lacking

    Row {
        id: heap

        x: (root.width - width) / 2
        y: number.y - height
        height: 62 * Theme.u
        spacing: 3 * Theme.u
        transformOrigin: Item.Bottom
        scale: Math.min(1, (root.width - 8 * Theme.u) / Math.max(width, 1), number.y / height)

        Repeater {
            model: root.pile.sacks

            Picture { y: heap.height - height; width: 48 * Theme.u; height: 60 * Theme.u; source: "../../resources/art/child/sack.svg" }
        }
        Repeater {
            model: Math.ceil(root.count / 5)

            Item {
                id: stack

                required property int index

                width: 44 * Theme.u
                height: heap.height

                Repeater {
                    model: Math.min(5, root.count - 5 * stack.index)

                    Picture {
                        required property int index

                        y: stack.height - height - 8.5 * Theme.u * index
                        width: stack.width
                        height: 26 * Theme.u
                        source: `../../resources/art/child/coin-${5 * stack.index + index < root.pile.coins ? "flat" : "gone"}.svg`
                    }
                }
            }
        }
    }
    Row {
        id: number

        x: (root.width - width) / 2
        y: root.height - height
        height: 32 * Theme.u
        spacing: 5 * Theme.u

        Picture { id: owner; y: 2 * Theme.u; width: 28 * Theme.u; visible: String(root.token) !== ""; source: root.token }
        Label { width: Math.min(ruler.advanceWidth + 2, root.width - (owner.visible ? 40 : 6) * Theme.u); height: number.height; text: root.pile.amount; size: 21; smallest: 8; growth: 1; face: Theme.black }
    }
    TextMetrics { id: ruler; font.family: Theme.black.font.family; font.weight: Theme.black.font.weight; font.pixelSize: Theme.fontSize(21); text: root.pile.amount }
}
