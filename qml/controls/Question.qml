import QtQuick
import ".."

// A message, with a button that declines and, if it has a text, one that agrees.
Sheet {
    id: root

    property string text
    property string refusal
    property string consent
    // It comes unasked, and should be read before it is put away.
    property bool isNews: false

    signal agreed

    bodyWidth: 500 * Theme.u
    bodyHeight: message.height + Theme.target(56) + 24 * Theme.u

    Label {
        id: message
        width: parent.width
        text: root.text
        size: 18
        wrapMode: Text.Wrap
        maximumLineCount: 14
    }

    Button {
        objectName: "agree"
        anchors.bottom: parent.bottom
        width: (parent.width - 10 * Theme.u) / 2
        visible: root.consent !== ""
        text: root.consent
        guarded: true
        onActivated: root.agreed()
    }

    Button {
        objectName: "dismiss"
        anchors.bottom: parent.bottom
        anchors.right: parent.right
        width: (parent.width - 10 * Theme.u) / 2
        text: root.refusal
        color: Theme.deep
        dismisses: root.isNews
        onActivated: root.closed()
    }
}
