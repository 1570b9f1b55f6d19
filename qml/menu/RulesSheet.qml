pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property RulesView view

    side: Theme.readingSide
    title: qsTr("Rules")
    bodyWidth: (isWide ? 1120 : 720) * Theme.u
    bodyHeight: 1000 * Theme.u
    onClosed: view.close()

    Grid {
        id: topics

        width: root.isWide ? 400 * Theme.u : parent.width
        columns: root.isWide ? 2 : 3
        spacing: 6 * Theme.u

        Repeater {
            model: root.view.sections

            Button {
                required property RulesSection modelData
                required property int index

                objectName: `topic-${index}`
                width: (topics.width + topics.spacing) / topics.columns - topics.spacing
                text: modelData.title
                icon: modelData.icon
                stacked: true
                size: 15
                onActivated: list.positionViewAtIndex(index, ListView.Beginning)
            }
        }
    }
    Scroller {
        id: list
        objectName: "rules-list"
        anchors.fill: parent
        anchors.leftMargin: root.isWide ? topics.width + 24 * Theme.u : 0
        anchors.topMargin: root.isWide ? 0 : topics.height + 16 * Theme.u
        focus: true
        spacing: 20 * Theme.u
        model: root.view.sections

        delegate: Row {
            id: section

            required property RulesSection modelData

            spacing: 14 * Theme.u

            Rectangle {
                width: 44 * Theme.u
                height: width
                radius: width / 2
                color: Theme.deep

                Pictogram { anchors.centerIn: parent; name: section.modelData.icon; color: "white" }
            }

            Column {
                id: words
                width: list.width - 76 * Theme.u
                topPadding: 7 * Theme.u
                spacing: 6 * Theme.u

                Label { width: words.width; text: section.modelData.title; size: 22; face: Theme.heading }

                Repeater {
                    model: section.modelData.paragraphs

                    Label {
                        required property string modelData

                        width: words.width
                        text: modelData
                        size: 17
                        wrapMode: Text.Wrap
                    }
                }
            }
        }
    }
}
