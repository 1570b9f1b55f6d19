pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

Sheet {
    id: root

    required property EditionView edition

    title: qsTr("Rules")
    bodyWidth: 720 * Theme.u
    bodyHeight: 1000 * Theme.u

    Scroller {
        id: list
        objectName: "rules-list"
        anchors.fill: parent
        focus: true
        spacing: 20 * Theme.u
        model: root.edition.rules

        delegate: Row {
            id: section

            required property RulesSection modelData

            spacing: 14 * Theme.u

            Rectangle {
                width: 44 * Theme.u
                height: width
                radius: width / 2
                color: Theme.deep

                Icon { anchors.centerIn: parent; name: section.modelData.icon; color: "white" }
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
