import QtQuick
import Kleppesto
import ".."
import "../audience"
import "../controls"

// One choice on the large screen, with its hands and its bar.
Rectangle {
    id: root

    required property TaskChoiceRow modelData
    required property int index
    required property TaskView task
    required property real handsX
    required property real barX
    readonly property bool hasHands: task.isForRoom && task.step !== TaskStep.Choices
    readonly property bool hasBars: task.step === TaskStep.Bars

    objectName: `choice-${index}`
    radius: 16 * Theme.w
    color: modelData.isBest ? Theme.lit : Theme.paper

    Rectangle {
        id: letter

        x: 8 * Theme.w
        y: x
        width: height
        height: root.height - 2 * y
        radius: 12 * Theme.w
        color: root.modelData.isChosen ? root.task.colour : Theme.deep

        WallText { anchors.fill: parent; horizontalAlignment: Text.AlignHCenter; text: root.modelData.letter; size: 52; face: Theme.heading; color: "white" }
    }
    WallText {
        id: label

        // A long one gets the second line as well.
        readonly property bool isLong: naturalWidth * Theme.smallestOnWall / (size * Theme.w) > width

        x: letter.x + letter.width + 16 * Theme.w
        y: isLong ? 0 : root.height / 2 - height + 4 * Theme.w
        width: (root.hasHands ? root.handsX : root.hasBars ? root.barX : root.width) - x - 12 * Theme.w
        height: isLong ? root.height : Math.min(54 * Theme.w, 0.56 * root.height)
        text: root.modelData.label
        size: root.height > 90 * Theme.w ? 40 : 34
        wraps: isLong
    }
    WallText { x: label.x; y: label.y + label.height - 4 * Theme.w; width: label.width; visible: !label.isLong; text: root.modelData.consequence; size: 30; face: Theme.regular }
    Picture { id: hand; x: root.handsX; anchors.verticalCenter: parent.verticalCenter; width: 54 * Theme.w; visible: root.hasHands; source: "../../resources/art/scenes/raised-hand.svg" }
    WallText { objectName: "hands"; x: hand.x + hand.width; width: root.barX - x - 8 * Theme.w; height: root.height; visible: root.hasHands; text: root.modelData.hands; size: 52; face: Theme.black }
    Rectangle { id: bar; x: root.barX; anchors.verticalCenter: parent.verticalCenter; width: (6 + 280 * root.modelData.share) * Theme.w; height: 58 * Theme.w; visible: root.hasBars; radius: 8 * Theme.w; color: root.task.colour }
    WallText {
        readonly property bool isInside: bar.width > 140 * Theme.w

        objectName: "wins"
        x: bar.x + (isInside ? 0 : bar.width) + 12 * Theme.w
        width: 120 * Theme.w
        height: root.height
        visible: root.hasBars
        text: root.modelData.wins
        size: 40
        face: Theme.black
        color: isInside ? "white" : Theme.ink
    }
    Pictogram { x: root.width - width - 16 * Theme.w; anchors.verticalCenter: parent.verticalCenter; name: root.modelData.isBest ? "trophy" : ""; size: 52 * Theme.w / Theme.u }
}
