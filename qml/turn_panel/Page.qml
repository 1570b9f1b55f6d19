import QtQuick
import Kleppesto
import ".."

// The places that the pages share. Each money button has a place where the page before it has no other
// command's button, so a late second tap finds nothing to spend on. Where places cannot help, the panel's
// `layoutNumber` changes, and decisions wait a moment longer. A button has its command's name as its objectName.
//   pane: roll. paneFoot: continue, withdraw, accept
//   upperRow: use_card, pay_fine, claim_rent. middleRow: buy, raise_cash, give_up
//   lowerRow: pay. footRow: end_turn, decline, offer, reject
Item {
    id: root

    required property TurnPanelView turnPanel
    // What the page has of SharedParts.qml.
    property bool showsDeed: false
    property bool showsSteps: false
    property bool showsDice: false
    property string diceText
    property bool dicePressed: false
    property Item toolsPlace: null
    readonly property alias pane: pane
    readonly property alias paneFoot: paneFoot
    readonly property alias stepsRow: stepsRow
    readonly property alias upperRow: upperRow
    readonly property alias middleRow: middleRow
    readonly property alias lowerRow: lowerRow
    readonly property alias footRow: footRow

    // A size from the start saves laying everything out twice.
    width: parent?.width ?? 0
    height: parent?.height ?? 0

    component Place: Item {
        x: 208 * Theme.u
        width: parent.width - x
        height: Theme.target(56)
    }

    Item { id: pane; width: 196 * Theme.u; height: root.height }
    Place { id: paneFoot; x: 0; y: root.height - height; width: pane.width }
    Place { id: stepsRow; height: 30 * Theme.u }
    Place { id: upperRow; y: 35 * Theme.u }
    Place { id: middleRow; y: upperRow.y + upperRow.height + 5 * Theme.u; height: Theme.target(60) }
    Place { id: lowerRow; y: middleRow.y + middleRow.height + 8 * Theme.u }
    Place { id: footRow; y: root.height - height }
}
