pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One chapter of the story, under a line that says how to read it.
Item {
    id: root

    required property StoryView story
    // It is drawn large, and the line stands elsewhere.
    property bool isOnWall: false
    readonly property real zoom: isOnWall ? 2.3 * Theme.w / Theme.u : 1
    readonly property real smallest: isOnWall ? Theme.smallestOnWall / Theme.u : 11
    readonly property string legend: [
        qsTr("Worth over time"), qsTr("Rent paid by the player on the left to the player on top"),
        qsTr("Rent from a property, less what it and its buildings cost"),
        isOnWall ? qsTr("The most visited squares") : qsTr("The most visited squares. The board shows them all."),
        qsTr("How often each total was thrown. The marks show the odds.")][story.chapter]

    objectName: "chapter"

    Label {
        id: line

        width: root.width
        height: root.isOnWall ? 0 : 42 * Theme.u
        visible: !root.isOnWall
        text: root.legend
        size: 17
        smallest: 13
        face: Theme.bold
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Loader {
        anchors.fill: parent
        anchors.topMargin: line.height
        sourceComponent: [worth, rent, investments, squares, dice][root.story.chapter]
    }
    Component { id: worth; Curves { chart: root.story.charts.worth; marker: root.story.turnShare; size: root.isOnWall ? 15 * root.zoom : 14 } }
    Component { id: rent; RentTable { rows: root.story.charts.rent; zoom: root.zoom; smallest: root.smallest } }
    Component { id: investments; Investments { charts: root.story.charts; zoom: root.zoom; smallest: root.smallest } }
    Component { id: squares; Bars { bars: root.story.charts.favourites; most: width > (root.isOnWall ? 2.4 : 1) * height ? 6 : 4; zoom: root.zoom; smallest: root.smallest } }
    Component { id: dice; Bars { bars: root.story.charts.throws; zoom: root.zoom; smallest: root.smallest } }
}
