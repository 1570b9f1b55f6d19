pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// One player of a new game: token, name and seat.
Item {
    id: root

    required property SetupView setup
    required property EntrantRow entrant
    required property int index
    // The tokens to choose from are showing.
    property bool open: false
    readonly property real inset: 8 * Theme.u

    signal toggled
    signal nameWanted

    height: box.height + 4 * Theme.u

    Rectangle {
        id: box
        width: root.width
        height: root.open ? (help.visible ? help.y : level.y) + level.height + root.inset : token.height + 10 * Theme.u
        radius: 16 * Theme.u
        color: Theme.cream
        border.color: root.entrant.colour
        border.width: root.open ? 2 * Theme.u : 0
    }

    Row {
        x: root.inset
        y: 5 * Theme.u
        spacing: root.inset

        Tappable {
            id: token
            objectName: `token-${root.index}`
            width: Theme.target(56)
            height: width
            Accessible.name: qsTr("Choose a token, a computer or a helping hand")
            onActivated: root.toggled()

            Picture { width: parent.width; source: root.entrant.token }
            Badge { icon: root.entrant.help === Help.None ? "pencil" : "lightbulb"; color: root.entrant.colour }
        }

        Tappable {
            objectName: `name-${root.index}`
            width: root.width - token.width - seat.width - remove.width - 4.5 * root.inset
            height: token.height
            Accessible.name: root.entrant.name
            onActivated: root.nameWanted()

            Rectangle {
                anchors.fill: parent
                radius: 10 * Theme.u
                border.color: Qt.darker(Theme.line, 1.45)
                border.width: Theme.u
            }

            Label { x: 12 * Theme.u; width: pencil.x - x; height: parent.height; text: root.entrant.name; size: 20; smallest: 13; face: Theme.bold }
            Pictogram { id: pencil; x: parent.width - 30 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "pencil"; size: 19; color: Theme.mute }
        }

        Button {
            id: seat
            objectName: `seat-${root.index}`
            width: 120 * Theme.u
            visible: !root.entrant.level
            text: [qsTr("Bottom"), qsTr("Left"), qsTr("Top"), qsTr("Right")][root.entrant.side]
            icon: "arrow-down"
            iconRotation: 90 * root.entrant.side
            size: 16
            color: Theme.paper
            onActivated: root.setup.moveSeat(root.index)
        }

        Button {
            objectName: `computer-${root.index}`
            width: seat.width
            visible: !seat.visible
            text: root.entrant.levelName
            icon: "bot"
            size: 16
            color: Theme.paper
            onActivated: root.toggled()
        }
        IconButton {
            id: remove
            objectName: `remove-${root.index}`
            height: token.height
            icon: "x"
            reason: root.setup.whyNoFewer
            Accessible.name: qsTr("Remove")
            onActivated: root.setup.remove(root.index)
        }
    }

    Row {
        id: tokens

        x: root.inset
        y: token.height + 12 * Theme.u

        Repeater {
            model: root.open ? root.setup.tokens : null

            Tappable {
                id: choice

                required property TokenRow modelData
                required property int index
                readonly property bool own: index === root.entrant.tokenNumber
                readonly property bool taken: modelData.taken && !own

                objectName: `choose_token-${index}`
                width: (root.width - 2 * root.inset) / root.setup.tokens.count
                height: 84 * Theme.u
                reason: taken ? qsTr("Someone else has this token.") : ""
                Accessible.name: modelData.name
                onActivated: root.setup.chooseToken(root.index, index)

                Rectangle {
                    anchors.fill: parent
                    visible: choice.own
                    radius: 12 * Theme.u
                    border.color: root.entrant.colour
                    border.width: 2 * Theme.u
                }

                Picture {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: 6 * Theme.u
                    width: 54 * Theme.u
                    opacity: choice.taken ? 0.35 : 1
                    source: choice.modelData.art
                }

                Label {
                    y: 61 * Theme.u
                    width: choice.width
                    horizontalAlignment: Text.AlignHCenter
                    text: choice.taken ? qsTr("Taken") : choice.modelData.name
                    size: 13
                    face: Theme.bold
                    color: choice.taken ? Theme.mute : Theme.ink
                }
            }
        }
    }
    LevelChoice {
        id: level

        objectName: `level-${root.index}`
        x: root.inset
        y: tokens.y + 90 * Theme.u
        width: root.width - 2 * x
        visible: root.open
        current: root.entrant.level
        onChosen: level => root.setup.chooseLevel(root.index, level)
    }
    Segments {
        id: help

        objectName: `help-${root.index}`
        x: root.inset
        y: level.y + level.height + 6 * Theme.u
        width: level.width
        visible: root.open && !root.entrant.level
        labels: [qsTr("No help"), qsTr("Helping hand"), qsTr("Helping hand")]
        captions: ["", qsTr("tips and advice"), qsTr("and more money")]
        size: 15
        current: root.entrant.help
        onChosen: index => root.setup.chooseHelp(root.index, index)
    }
}
