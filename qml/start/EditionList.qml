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
    // Each reading of the property makes the whole list anew.
    readonly property list<EditionRow> editions: choice.editions.all
    readonly property real rowHeight: 76 * Theme.u
    readonly property int pairs: Math.ceil(editions.length / 2)
    readonly property real pitch: rowHeight + spacing
    readonly property bool overflows: count * pitch - spacing > tallest
    readonly property real rowWidth: width - (overflows ? 10 * Theme.u : 0)

    signal chosen(key: string)
    signal faultsWanted(file: UnusableRow)

    function showChosen() {
        forceLayout();
        positionViewAtIndex(Math.floor(choice.edition / 2), ListView.Contain);
    }

    objectName: "editions"
    // Half a row shows that there are more.
    height: overflows ? (Math.floor(tallest / pitch - 0.5) + 0.5) * pitch : count * pitch - spacing
    spacing: 8 * Theme.u
    model: pairs + choice.unusable.count
    displayMarginEnd: 5 * pitch
    onHeightChanged: Qt.callLater(showChosen)
    onCountChanged: Qt.callLater(showChosen)

    Timer { interval: 10; repeat: true; running: root.choice.hasUnchecked; onTriggered: root.choice.checkAnother() }

    delegate: Row {
        id: row

        required property int index

        height: root.rowHeight
        spacing: root.spacing

        Repeater {
            model: Math.max(0, Math.min(2, root.editions.length - 2 * row.index))

            EditionCard {
                required property int index
                // A card outlives its row for a moment when the list changes.
                readonly property int place: 2 * (row?.index ?? 0) + index

                width: (root.rowWidth - root.spacing) / 2
                height: root.rowHeight
                edition: root.editions[place] ?? null
                chosen: place === root.choice.edition
                onActivated: root.chosen(edition.id)
            }
        }
        Repeater {
            model: row.index >= root.pairs ? 1 : 0

            UnusableEdition {
                width: root.rowWidth
                height: root.rowHeight
                file: root.choice.unusable.all[(row?.index ?? 0) - root.pairs] ?? null
                onActivated: root.faultsWanted(file)
            }
        }
    }
}
