pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// The board, the seating and the length of a new game, and the way to its other options.
Item {
    id: root

    required property ChoicesView view
    readonly property SetupView setup: view.setup
    readonly property GameChoiceView choice: setup.choice
    property bool choosingOptions: false
    // The edition whose faults are showing.
    property UnusableRow faulty: null

    TwoColumnSheet {
        id: sheet

        anchors.fill: parent
        enabled: !root.choosingOptions && !root.faulty
        title: qsTr("The game")
        wideWidth: 1160
        tallWidth: 680
        onClosed: root.view.close()

        firstColumn: [
            Heading { text: qsTr("Board") },
            EditionList {
                width: parent.width
                tallest: (sheet.isWide ? 250 : 140) * Theme.u
                choice: root.choice
                onChosen: key => root.choice.chooseEdition(key)
                onFaultsWanted: file => {
                    if (file.packed)
                        root.view.addPackedBoard(file.packed);
                    else
                        root.faulty = file;
                }
            },
            Button { objectName: "edit_board"; width: parent.width; visible: root.choice.isOwn; text: qsTr("Change this board"); icon: "pencil"; onActivated: root.view.editBoard() },
            Heading { topPadding: 6 * Theme.u; text: qsTr("Seating") },
            Seating { width: parent.width; setup: root.setup }
        ]
        secondColumn: [
            Heading { text: qsTr("Length") },
            Repeater {
                model: root.setup.lengths

                LengthCard {
                    required property LengthRow modelData

                    width: parent.width
                    row: modelData
                    chosen: row.length === root.choice.length
                    onActivated: root.choice.chooseLength(row.length)
                }
            },
            Stepper { objectName: "minutes"; width: parent.width; visible: text !== ""; name: qsTr("Time"); text: root.choice.minutes; onStepped: direction => root.choice.stepMinutes(direction) },
            Row {
                id: buttons

                width: parent.width
                spacing: 8 * Theme.u

                Button { id: more; objectName: "options"; width: (buttons.width - buttons.spacing) / 2; text: qsTr("More options"); caption: root.choice.hasHouseRules ? qsTr("changed") : ""; icon: "sliders-horizontal"; onActivated: root.choosingOptions = true }
                Button { objectName: "done"; width: more.width; text: qsTr("Done"); icon: "check"; color: Theme.deep; onActivated: root.view.close() }
            }
        ]
    }
    Loader {
        anchors.fill: parent
        active: root.faulty !== null
        sourceComponent: FaultsSheet { file: root.faulty; onClosed: root.faulty = null }
    }
    Loader {
        anchors.fill: parent
        active: root.choosingOptions
        sourceComponent: OptionsSheet { choice: root.choice; onClosed: root.choosingOptions = false }
    }
}
