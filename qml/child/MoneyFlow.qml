pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Coins on their way between the child's purse, which stands to the left, and other players or the bank.
Item {
    id: root

    required property ChildPicture picture
    readonly property list<string> others: picture.others
    // The arrow stands by whoever gets the coins.
    readonly property bool comesIn: picture.money === Money.In

    objectName: "flow"

    CoinPile { id: coins; x: root.comesIn ? arrow.width : 0; width: root.width - party.width - arrow.width; height: root.height - 5 * Theme.u; pile: root.picture.amount }
    Pictogram { id: arrow; x: root.comesIn ? 0 : coins.width; y: 0.42 * root.height - height / 2; name: root.comesIn ? "arrow-left" : "arrow-right"; size: root.comesIn ? 44 : 30 }
    Item {
        id: party

        x: root.width - width
        width: 62 * Theme.u
        height: root.height

        Picture { y: 0.42 * root.height - height / 2; width: party.width; visible: root.others.length === 0; source: "../../resources/art/child/bank.svg" }
        Grid {
            y: 0.42 * root.height - height / 2
            columns: root.others.length > 1 ? 2 : 1

            Repeater {
                model: root.others

                Picture { required property string modelData; width: party.width / (root.others.length > 1 ? 2 : 1); source: modelData }
            }
        }
    }
}
