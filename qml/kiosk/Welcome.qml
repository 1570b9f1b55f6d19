pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../prompts"
import "../start"

// Two questions for a visitor: how many they are, and how long they want to play.
Item {
    id: root

    required property WelcomeView view
    readonly property bool tall: height > width
    readonly property bool asksLength: view.lengths.count > 0
    readonly property GameChoiceView choice: view.choice

    Scenery { anchors.fill: parent; isBackdrop: true; source: root.tall ? Theme.edition.centreTall : Theme.edition.cover }
    CoverTitle { x: 58 * Theme.u; y: 18 * Theme.u; width: root.width - 2 * x; edition: Theme.edition; size: 96; showsTagline: false }
    Panel {
        id: panel

        anchors.horizontalCenter: parent.horizontalCenter
        y: root.tall ? (root.height - height) / 2 : root.height - height - 36 * Theme.u
        width: Math.min(920 * Theme.u, root.width - 48 * Theme.u)
        height: column.height + 36 * Theme.u
        radius: 26 * Theme.u

        Column {
            id: column

            x: 20 * Theme.u
            y: 16 * Theme.u
            width: panel.width - 2 * x
            spacing: 10 * Theme.u

            Item {
                width: column.width
                height: Theme.target(56)

                Button { id: back; objectName: "back"; width: 84 * Theme.u; text: qsTr("Back"); icon: "arrow-left"; stacked: true; size: 14; onActivated: root.view.goBack() }
                LanguageButton { x: column.width - width; width: back.width; settings: root.view.settings }
                Label { x: back.width; width: column.width - 2 * x; height: back.height; horizontalAlignment: Text.AlignHCenter; text: !root.asksLength ? qsTr("How many are you?") : root.view.lengths.count > 1 ? qsTr("How long do you have?") : qsTr("Ready to play?"); size: 36; smallest: 24; face: Theme.heading }
            }
            Label { width: column.width; visible: text !== ""; horizontalAlignment: Text.AlignHCenter; text: root.view.company; size: 19; color: Theme.mute; wrapMode: Text.Wrap }
            Fields { width: column.width; visible: view.rows.count > 0; view: root.view.names }
            Grid {
                id: parties

                visible: !root.asksLength
                columns: root.view.parties.count > 4 ? 3 : root.tall ? 2 : root.view.parties.count
                spacing: 10 * Theme.u

                Repeater {
                    model: root.view.parties

                    Button {
                        id: party

                        required property GroupSizeRow modelData

                        objectName: `party-${modelData.people}`
                        width: (column.width + parties.spacing) / parties.columns - parties.spacing
                        height: (root.view.parties.count > 4 ? 120 : 150) * Theme.u
                        Accessible.name: modelData.label
                        onActivated: root.view.chooseParty(modelData.people)

                        Row {
                            anchors.horizontalCenter: parent.horizontalCenter
                            y: party.height / 2 - 50 * Theme.u
                            spacing: -14 * Theme.u

                            Repeater {
                                model: party.modelData.tokens

                                Picture { required property string modelData; width: 50 * Theme.u; source: modelData }
                            }
                        }
                        Label { y: party.height / 2 + 4 * Theme.u; width: party.width; height: 42 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: party.modelData.label; size: 28; smallest: 20; face: Theme.heading }
                    }
                }
            }
            Repeater {
                model: root.view.lengths

                Button {
                    id: length

                    required property LengthRow modelData

                    objectName: `length-${modelData.length}`
                    width: column.width
                    height: (root.view.lengths.count > 2 ? 76 : 104) * Theme.u
                    color: Theme.deep
                    reason: modelData.reason
                    Accessible.name: `${modelData.name}, ${modelData.duration}`
                    onActivated: root.view.start(modelData.length)

                    Label { id: duration; x: 22 * Theme.u; width: 210 * Theme.u; height: length.height - length.lip; text: length.modelData.duration; size: 32; smallest: 18; face: Theme.heading; color: length.textColor }
                    Label { x: duration.x + duration.width; width: length.width - x - 60 * Theme.u; height: duration.height; text: `${length.modelData.name}: ${length.modelData.line}`; size: 18; smallest: 13; color: length.textColor; wrapMode: Text.Wrap }
                    Pictogram { x: length.width - 48 * Theme.u; anchors.verticalCenter: duration.verticalCenter; name: "play"; size: 28; color: length.textColor }
                }
            }
            EditionList {
                width: column.width
                visible: !root.asksLength && root.choice.editions.count > 1
                tallest: 2 * rowHeight + spacing
                choice: root.choice
                onChosen: key => root.view.chooseEdition(key)
            }
        }
    }
}
