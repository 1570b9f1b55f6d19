pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The editions two by two, and below them the files that cannot be used.
Scroller {
    id: root

    required property GameChoiceView choice
    property real tallest
    readonly property real rowHeight: 76 * Theme.u
    readonly property int pairs: Math.ceil(choice.editions.length / 2)
    readonly property real pitch: rowHeight + spacing
    readonly property bool overflows: count * pitch - spacing > tallest
    readonly property real rowWidth: width - (overflows ? 10 * Theme.u : 0)

    signal faultsWanted(file: var)

    function showChosen() {
        forceLayout();
        positionViewAtIndex(Math.floor(choice.edition / 2), ListView.Contain);
    }

    objectName: "editions"
    // Half a row shows that there are more.
    height: overflows ? (Math.floor(tallest / pitch - 0.5) + 0.5) * pitch : count * pitch - spacing
    spacing: 8 * Theme.u
    model: pairs + choice.unusable.length
    onHeightChanged: Qt.callLater(showChosen)

    delegate: Row {
        id: row

        required property int index

        height: root.rowHeight
        spacing: root.spacing

        Repeater {
            model: Math.max(0, Math.min(2, root.choice.editions.length - 2 * row.index))

            EditionCard {
                required property int index

                width: (root.rowWidth - row.spacing) / 2
                height: row.height
                edition: root.choice.editions[2 * row.index + index]
                chosen: 2 * row.index + index === root.choice.edition
                onActivated: root.choice.chooseEdition(edition.id)
            }
        }
        Repeater {
            model: row.index >= root.pairs ? 1 : 0

            UnusableEdition {
                width: root.rowWidth
                height: row.height
                file: root.choice.unusable[row.index - root.pairs]
                onActivated: root.faultsWanted(file)
            }
        }
    }
}
