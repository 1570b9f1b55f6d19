pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A message, with any number of answers beside the one that closes it.
Sheet {
    id: root

    required property PromptsView view
    readonly property real share: (answers.width + answers.spacing) / (view.choices.count + (view.isStep ? 0 : 1)) - answers.spacing

    objectName: "question"
    title: view.title
    bodyWidth: 580 * Theme.u
    bodyHeight: message.y + message.height + answers.height + 24 * Theme.u
    onClosed: view.close()

    Scenery { id: art; objectName: "question-art"; width: parent.width; height: visible ? 240 * Theme.u : 0; visible: root.view.art.toString() !== ""; radius: 12 * Theme.u; surround: Theme.paper; source: root.view.art }
    Label { id: message; y: art.visible ? art.height + 12 * Theme.u : 0; width: parent.width; text: root.view.text; size: 18; wrapMode: Text.Wrap; maximumLineCount: 14; elide: Text.ElideRight }
    Row {
        id: answers

        anchors.bottom: parent.bottom
        width: parent.width
        spacing: 8 * Theme.u

        Repeater {
            model: root.view.choices

            Button {
                required property ChoiceRow modelData
                required property int index

                objectName: `answer-${index}`
                width: root.share
                text: modelData.label
                color: root.view.isStep ? Theme.deep : Theme.sand
                guarded: true
                stamp: root.view.number
                onActivated: {
                    const reason = root.view.answer(modelData.id);
                    if (reason)
                        Touch.explain(reason, this);
                }
            }
        }
        Button { objectName: "dismiss"; visible: !root.view.isStep; width: root.share; text: root.view.choices.count ? qsTr("Close") : qsTr("OK"); color: Theme.deep; dismisses: true; onActivated: root.closed() }
    }
}
