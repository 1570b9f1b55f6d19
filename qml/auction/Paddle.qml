pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../board"
import "../child"
import "../controls"
import "../turn_panel"

// One bidder's own buttons.
Panel {
    id: root

    required property PaddleView paddle
    required property PlayerView player
    required property TableView table
    required property int number
    // There is no room for a line of its own for the standing bid, which then stands under the cash.
    required property bool isTight
    required property real gap
    readonly property bool hasOthers: paddle.others.some(action => action.offered)

    signal amountWanted
    signal estateWanted

    visible: paddle.present
    color: paddle.leading ? Theme.lit : Theme.paper

    component Choice: ActionButton {
        height: Theme.target(50)
        zone: root
        size: 17
        // Leaves the words the whole width.
        stacked: true
    }

    Rectangle {
        id: header

        width: root.width
        height: Theme.target(48)
        topLeftRadius: root.radius
        topRightRadius: root.radius
        color: root.player.colour

        Tappable {
            id: token

            objectName: `plaque-${root.number}`
            width: height
            height: header.height
            Accessible.name: qsTr("See what %1 owns").arg(root.player.name)
            onActivated: root.estateWanted()

            Picture { anchors.centerIn: parent; width: 36 * Theme.u; source: root.player.token }
        }
        Label {
            id: name

            x: token.width
            y: root.isTight ? 0 : header.height / 2 - 22 * Theme.u
            width: (hint.visible || speaker.visible ? hint.x : header.width - root.gap) - x - 2 * Theme.u
            height: 23 * Theme.u
            opacity: change.visible ? 0 : 1
            text: root.player.name
            size: 18
            smallest: 7
            face: Theme.heading
            color: "white"
        }
        Label { x: name.x; y: name.y + 21 * Theme.u; width: name.width; height: (root.isTight ? 20 : 24) * Theme.u; text: root.player.cash; size: 17; smallest: 9; face: Theme.black; color: "white" }
        CashChange { id: change; x: name.x; y: name.y - 2 * Theme.u; player: root.player }
        Loudspeaker { id: speaker; x: hint.x; height: header.height; visible: root.paddle.isForAChild; narrator: root.table.narrator }
        HeaderButton {
            id: hint

            objectName: "hint"
            x: header.width - width
            visible: root.paddle.hint.offered
            radius: root.radius
            icon: "lightbulb"
            text: root.paddle.hint.label
            onActivated: Touch.explain(root.paddle.hint.press(0), hint)
        }
    }
    StandingBid {
        id: standing

        x: root.isTight ? name.x : root.gap
        y: root.isTight ? header.height - height - Theme.u : header.height + 2 * Theme.u
        width: root.isTight ? name.width : root.width - 2 * x
        height: (root.isTight ? 19 : 20) * Theme.u
        saysNoBids: !root.isTight
        auction: root.table.auction
    }
    Loader {
        x: root.gap
        y: bid.y
        width: root.width - 2 * x
        height: root.height - y - root.gap
        active: root.paddle.isForAChild
        sourceComponent: Row {
            id: choices

            spacing: root.gap

            PictureButton { id: raise; width: (choices.width - root.gap) / 2; height: choices.height; zone: root; action: root.paddle.bid }
            PictureButton { width: raise.width; height: choices.height; zone: root; color: Theme.sand; action: root.paddle.jump }
        }
    }
    Choice { id: bid; visible: action.offered && !root.paddle.isForAChild; x: root.gap; y: root.isTight ? header.height + root.gap : standing.y + standing.height + 2 * Theme.u; width: (root.width - Theme.target(52)) / 2 - 2 * root.gap; action: root.paddle.bid }
    Choice { visible: action.offered && !root.paddle.isForAChild; x: bid.x + bid.width + root.gap; y: bid.y; width: bid.width; action: root.paddle.jump }
    Button {
        objectName: "other_amount"
        x: root.width - width - root.gap
        y: bid.y
        width: Theme.target(52)
        height: bid.height
        visible: bid.visible
        icon: "calculator"
        Accessible.name: qsTr("Another amount")
        onActivated: root.amountWanted()
    }
    Label {
        x: root.gap
        y: bid.y
        width: root.width - 2 * x
        height: root.hasOthers ? bid.height : root.height - y - root.gap
        horizontalAlignment: Text.AlignHCenter
        text: root.paddle.status
        size: 20
        smallest: 13
        face: Theme.heading
        color: root.paddle.leading ? Theme.ink : Theme.mute
    }
    Repeater {
        model: root.paddle.others

        Choice {
            required property ActionView modelData
            required property int index
            // Of three, the last has the most to say.
            readonly property real usual: root.paddle.places === 3 ? Theme.target(57) : (root.width - 3 * root.gap) / 2

            x: root.gap + index * (usual + root.gap)
            y: bid.y + bid.height + root.gap
            width: index < 2 ? usual : root.width - x - root.gap
            action: modelData
        }
    }
}
