pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The one question that is being asked.
Loader {
    id: root

    required property PromptsView view

    sourceComponent: {
        switch (view.kind) {
        case Prompt.None: return null;
        case Prompt.Number: case Prompt.Secret: return pad;
        case Prompt.Choice: case Prompt.Icon: return choices;
        case Prompt.Question: return question;
        case Prompt.File: return files;
        case Prompt.Wait: return waiting;
        default: return keyboard;
        }
    }

    Component {
        id: keyboard

        Keyboard {
            id: keys

            readonly property int number: root.view.number

            function begin(): void {
                text = root.view.text;
                selectAll();
            }

            title: root.view.title
            longest: root.view.longest
            hasSigns: true
            capitalAfter: root.view.kind === Prompt.Name ? /(^|[ -])$/ : root.view.kind === Prompt.Prose ? /(^|[.!?] )$/ : /.^/
            onNumberChanged: Qt.callLater(keys.begin)
            Component.onCompleted: begin()
            onClosed: root.view.close()
            onEntered: typed => {
                const reason = root.view.answer(typed);
                if (reason)
                    complaint = reason;
            }
        }
    }
    Component {
        id: pad

        NumberPad {
            readonly property int number: root.view.number

            title: root.view.title
            text: root.view.text
            isSecret: root.view.kind === Prompt.Secret
            onNumberChanged: text = root.view.text
            onClosed: root.view.close()
            onEntered: digits => {
                const reason = root.view.answer(digits);
                if (reason && isSecret)
                    text = "";
                if (reason)
                    complaint = reason;
            }
        }
    }
    Component { id: choices; ChoiceSheet { view: root.view } }
    Component { id: question; AnswerSheet { view: root.view } }
    Component { id: files; FileSheet { files: root.view.files; title: root.view.title; onClosed: root.view.close() } }
    Component {
        id: waiting

        Tappable {
            objectName: "waiting"
            reason: words.text
            Accessible.name: words.text

            Rectangle { anchors.fill: parent; color: Qt.alpha(Theme.night, 0.62) }
            Panel {
                anchors.centerIn: parent
                width: words.width + 120 * Theme.u
                height: 90 * Theme.u

                Pictogram { x: 28 * Theme.u; anchors.verticalCenter: parent.verticalCenter; name: "hourglass"; size: 34 }
                Label { id: words; x: 80 * Theme.u; height: parent.height; text: root.view.title; size: 28; face: Theme.heading }
            }
        }
    }
}
