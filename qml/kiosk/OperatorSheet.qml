pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../prompts"

Sheet {
    id: root

    required property OperatorView view

    title: qsTr("Kiosk")
    bodyWidth: 800 * Theme.u
    bodyHeight: 440 * Theme.u
    onClosed: view.done()

    Rectangle { width: parent.width; height: tabs.y + tabs.height; topLeftRadius: 16 * Theme.u; topRightRadius: topLeftRadius; color: Theme.deep }
    Tabs {
        id: tabs

        x: 6 * Theme.u
        y: x
        width: parent.width - 2 * x
        labels: [qsTr("Games"), qsTr("Venue"), qsTr("Opening hours"), qsTr("Visits"), qsTr("Running")]
        icons: ["dices", "house", "timer", "chart-line", "settings"]
        current: root.view.tab
        onChosen: index => root.view.chooseTab(index)
    }
    Scroller {
        id: page

        readonly property int tab: root.view.tab

        y: tabs.y + tabs.height + 12 * Theme.u
        width: parent.width
        height: parent.height - y
        spacing: 0
        displayMarginEnd: 0
        model: root.view.visits
        onTabChanged: Qt.callLater(page.positionViewAtBeginning)
        header: Fields { width: page.width - 8 * Theme.u; bottomPadding: 6 * Theme.u; view: root.view.fields }
        delegate: Rectangle {
            id: visit

            required property VisitRow modelData
            required property int index

            objectName: `visits-${index}`
            width: page.width - 8 * Theme.u
            height: 36 * Theme.u
            color: index % 2 ? Theme.cream : Theme.paper

            Repeater {
                model: visit.modelData.cells

                Label {
                    required property string modelData
                    required property int index

                    x: index ? (0.12 + 0.176 * index) * visit.width : 10 * Theme.u
                    width: (index ? 0.176 : 0.3) * visit.width - 10 * Theme.u
                    height: visit.height
                    horizontalAlignment: index ? Text.AlignRight : Text.AlignLeft
                    text: modelData
                    size: 16
                    smallest: 13
                    face: visit.index < 3 ? Theme.bold : Theme.regular
                }
            }
        }
    }
}
