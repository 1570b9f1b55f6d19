import QtQuick
import Kleppesto
import ".."
import "../controls"

Question {
    required property QuestionView view

    objectName: view.name
    side: view.facesPlayer ? Theme.readingSide : 0
    title: view.title
    text: view.text
    consent: view.consent
    refusal: view.refusal
    isNews: view.isNews
    onClosed: view.close()
    onAgreed: view.agree()
}
