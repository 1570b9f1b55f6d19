pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Item {
    id: root

    required property SetupView setup
    // The entrant who is choosing a token.
    property int choosing: -1

    signal nameWanted(index: int)
    signal started

    PanelHeading { id: heading; title: qsTr("New game"); detail: root.setup.summary }

    Scroller {
        id: list
        anchors.top: heading.bottom
        anchors.bottom: seating.top
        anchors.bottomMargin: 10 * Theme.u
        width: parent.width
        spacing: 0
        model: root.setup.entrants

        delegate: Entrant {
            required property EntrantRow modelData

            width: list.width
            setup: root.setup
            entrant: modelData
            open: root.choosing === index
            onToggled: root.choosing = open ? -1 : index
            onNameWanted: root.nameWanted(index)
        }

        footer: Row {
            height: visible ? Theme.target(62) : 0
            visible: root.setup.canAdd
            spacing: 6 * Theme.u

            AddButton { id: person; objectName: "add_player"; width: (list.width - 6 * Theme.u) / 2; height: parent.height; text: qsTr("Player"); onActivated: root.setup.add(false) }
            AddButton {
                objectName: "add_computer"
                width: person.width
                height: person.height
                text: qsTr("Computer")
                icon: "bot"
                onActivated: root.setup.add(true)
            }
        }
    }
    Segments {
        id: seating
        objectName: "seating"
        anchors.bottom: start.top
        anchors.bottomMargin: 12 * Theme.u
        width: parent.width
        labels: [qsTr("Around the table"), qsTr("All on one side")]
        current: root.setup.oneSided ? 1 : 0
        onChosen: index => root.setup.setOneSided(index === 1)
    }

    Button {
        id: start
        objectName: "start_game"
        anchors.bottom: parent.bottom
        width: parent.width
        height: 72 * Theme.u
        text: qsTr("Start the game")
        icon: "play"
        size: 24
        color: Theme.deep
        dismisses: true
        isDefault: true
        reason: root.setup.whyNoStart
        onActivated: root.started()
    }
}
