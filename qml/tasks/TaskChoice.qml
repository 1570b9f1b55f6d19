import QtQuick
import Kleppesto
import ".."
import "../controls"

// One of a task's choices, and later the bar of its wins.
Tappable {
    id: root

    required property TaskChoiceRow modelData
    required property int index
    required property TaskView task
    // The bar lies under the words, and not beside them.
    property bool isStacked: false
    readonly property bool hasBars: task.step === TaskStep.Bars
    readonly property bool hasHands: task.step === TaskStep.Hands
    readonly property real wordsHeight: isStacked && hasBars ? 62 * Theme.u : height

    objectName: `answer-${index}`
    dismisses: !task.isForRoom
    Accessible.name: [modelData.letter, modelData.label, modelData.consequence, hasBars ? modelData.wins : ""].join(". ")
    onActivated: task.choose(index)

    Rectangle {
        anchors.fill: parent
        radius: 13 * Theme.u
        color: root.modelData.isBest ? Theme.lit : root.down ? Theme.line : Theme.sand
        border.color: Theme.ink
        border.width: root.modelData.isChosen ? 3 * Theme.u : 0
    }
    Rectangle {
        id: letter

        x: 9 * Theme.u
        y: (root.wordsHeight - height) / 2
        width: 44 * Theme.u
        height: width
        radius: 10 * Theme.u
        color: Theme.deep

        Label { anchors.centerIn: parent; text: root.modelData.letter; size: 26; growth: 1; face: Theme.heading; color: "white" }
    }
    Label {
        id: label

        x: letter.x + letter.width + 12 * Theme.u
        y: root.wordsHeight / 2 - height + 2 * Theme.u
        width: (root.hasHands ? hands.x : root.hasBars && !root.isStacked ? track.x : root.width) - x - 8 * Theme.u
        height: 28 * Theme.u
        text: root.modelData.label
        size: 20
        smallest: 11
        face: Theme.bold
    }
    Label { x: label.x; y: label.y + label.height; width: label.width; height: 22 * Theme.u; text: root.modelData.consequence; size: 15; smallest: 11; color: Theme.mute }
    Row {
        id: hands

        x: root.width - width - 12 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        visible: root.hasHands
        spacing: 6 * Theme.u

        Picture { width: 40 * Theme.u; source: "../../resources/art/scenes/raised-hand.svg" }
        Label { objectName: "hands"; width: 52 * Theme.u; height: 40 * Theme.u; text: root.modelData.hands; size: 28; growth: 1; face: Theme.black }
        Pictogram { anchors.verticalCenter: parent.verticalCenter; name: "plus"; size: 28 }
    }
    Item {
        id: track

        x: root.isStacked ? label.x : 0.58 * root.width
        y: root.isStacked ? root.wordsHeight : (root.height - height) / 2
        width: root.width - x - 104 * Theme.u
        height: 32 * Theme.u
        visible: root.hasBars

        Rectangle { id: bar; objectName: "bar"; width: Math.max(4 * Theme.u, root.modelData.share * track.width); height: track.height; radius: 6 * Theme.u; color: root.task.colour }
        Label { id: wins; objectName: "wins"; x: bar.width + 8 * Theme.u; height: track.height; text: root.modelData.wins; size: 20; growth: 1; face: Theme.black }
        Pictogram { x: track.width + 68 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: root.modelData.isBest ? "trophy" : ""; size: 26 }
    }
}
