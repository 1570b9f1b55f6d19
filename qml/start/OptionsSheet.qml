pragma ComponentBehavior: Bound

import QtQuick
import Kleppesto
import ".."
import "../controls"

// Every option of a new game, under headings, each with a line that explains it.
Item {
    id: root

    required property GameChoiceView choice
    // The option whose amount is being typed.
    property OptionRow typing: null
    readonly property int columns: width > height ? 3 : 2
    readonly property real gap: 6 * Theme.u

    signal closed

    Sheet {
        anchors.fill: parent
        enabled: !root.typing
        title: qsTr("More options")
        bodyWidth: 1220 * Theme.u
        bodyHeight: 1200 * Theme.u
        onClosed: root.closed()

        Scroller {
            id: list

            objectName: "options-list"
            anchors.fill: parent
            anchors.bottomMargin: done.height + 6 * Theme.u
            spacing: 14 * Theme.u
            model: root.choice.options
            delegate: Column {
                id: group

                required property OptionGroup modelData

                spacing: 4 * Theme.u

                Row {
                    x: 4 * Theme.u
                    spacing: 12 * Theme.u

                    Label { id: heading; text: group.modelData.title; size: 21; growth: 1; face: Theme.heading }
                    Label { anchors.baseline: heading.baseline; text: group.modelData.line; growth: 1; color: Theme.mute }
                }
                Grid {
                    columns: root.columns
                    spacing: root.gap

                    Repeater {
                        model: group.modelData.options

                        Toggle {
                            required property OptionRow modelData

                            objectName: `option-${modelData.name}`
                            width: done.width
                            height: 79 * Theme.u
                            text: modelData.title
                            detail: modelData.line
                            detailGrowth: 1
                            checked: modelData.isOn
                            value: modelData.amount
                            onActivated: {
                                if (value)
                                    root.typing = modelData;
                                else
                                    root.choice.toggle(modelData.name);
                            }
                        }
                    }
                }
            }
        }
        Button {
            objectName: "reset_options"
            anchors.bottom: parent.bottom
            width: done.width
            text: qsTr("Back to the usual rules")
            icon: "undo-2"
            onActivated: root.choice.resetOptions()
        }
        Button {
            id: done

            objectName: "done"
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            width: list.width / root.columns - root.gap
            text: qsTr("Done")
            icon: "check"
            color: Theme.deep
            onActivated: root.closed()
        }
    }
    Loader {
        anchors.fill: parent
        active: root.typing !== null
        sourceComponent: NumberPad {
            title: root.typing?.title ?? ""
            onClosed: root.typing = null
            onEntered: digits => {
                complaint = digits ? root.choice.typeAmount(root.typing.name, digits) : "";
                if (!complaint)
                    root.typing = null;
            }
        }
    }
}
