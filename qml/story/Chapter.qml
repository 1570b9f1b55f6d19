pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// One chapter of the story, under a line that says how to read it.
Item {
    id: root

    required property StoryView story

    objectName: "chapter"

    Label {
        id: legend

        width: root.width
        height: 42 * Theme.u
        text: [qsTr("Worth over time"), qsTr("Rent paid by the player on the left to the player on top"),
               qsTr("Rent from a property, less what it and its buildings cost"), qsTr("The most visited squares. The board shows them all."),
               qsTr("How often each total was thrown. The marks show the odds.")][root.story.chapter]
        size: 17
        smallest: 13
        face: Theme.bold
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Loader {
        anchors.fill: parent
        anchors.topMargin: legend.height
        sourceComponent: [worth, rent, investments, squares, dice][root.story.chapter]
    }
    Component { id: worth; Curves { chart: root.story.charts.worth; marker: root.story.turnShare } }
    Component { id: rent; RentTable { rows: root.story.charts.rent } }
    Component { id: investments; Investments { charts: root.story.charts } }
    Component { id: squares; Bars { bars: root.story.charts.favourites; most: width > height ? 6 : 4 } }
    Component { id: dice; Bars { bars: root.story.charts.throws } }
}
