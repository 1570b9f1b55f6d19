pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A bill that the debtor's cash does not cover.
Page {
    id: root

    readonly property bool hasPlan: turnPanel.cashPlan.rows.count > 0

    showsSteps: true
    toolsPlace: footRow

    Rectangle {
        anchors.fill: root.pane
        radius: 13 * Theme.u
        color: Theme.cream

        Label {
            id: heading
            x: 12 * Theme.u
            y: 8 * Theme.u
            width: parent.width - 2 * x
            text: root.hasPlan ? qsTr("Suggestion") : qsTr("Not enough")
            size: 20
            face: Theme.heading
        }

        Label {
            anchors.top: heading.bottom
            anchors.topMargin: 6 * Theme.u
            x: heading.x
            width: heading.width
            visible: !root.hasPlan
            height: parent.height - y - root.paneFoot.height - 8 * Theme.u
            verticalAlignment: Text.AlignTop
            text: root.turnPanel.note
            size: 16
            smallest: 13
            wrapMode: Text.Wrap
        }

        Scroller {
            anchors.fill: parent
            anchors.margins: 6 * Theme.u
            anchors.topMargin: 40 * Theme.u
            anchors.bottomMargin: limit.height + 12 * Theme.u
            spacing: 4 * Theme.u
            model: root.turnPanel.cashPlan.rows

            delegate: Rectangle {
                id: step

                required property PlanRow modelData

                width: ListView.view.width
                height: 44 * Theme.u
                radius: 8 * Theme.u

                Label { x: 7 * Theme.u; y: 3 * Theme.u; width: step.width - 2 * x; text: step.modelData.name; size: 14; face: Theme.bold }
                Label { x: 7 * Theme.u; y: 22 * Theme.u; width: gain.x - x; text: step.modelData.action; size: 13; growth: 1; color: Theme.mute }
                Label {
                    id: gain
                    x: step.width - width - 8 * Theme.u
                    y: 22 * Theme.u
                    text: step.modelData.amount
                    size: 13
                    growth: 1
                    face: Theme.bold
                    color: Theme.good
                }
            }
        }

        Label {
            id: limit
            objectName: "raisable"
            visible: root.hasPlan
            x: heading.x
            y: parent.height - height - 8 * Theme.u
            width: heading.width
            text: root.turnPanel.note
            size: 14
            face: Theme.bold
            color: Theme.mute
            lineHeight: 0.9
            wrapMode: Text.Wrap
        }
    }

    Message { anchors.fill: root.upperRow; dice: root.turnPanel.thrown; title: root.turnPanel.title; detail: root.turnPanel.detail; detailColor: Theme.bad }
    ActionButton { anchors.fill: root.paneFoot; action: root.turnPanel.tertiary; size: 16; color: Theme.mist }
    ActionButton { anchors.fill: root.middleRow; action: root.turnPanel.secondary; size: 19 }
    ActionButton { anchors.fill: root.lowerRow; action: root.turnPanel.primary; size: 19 }
}
