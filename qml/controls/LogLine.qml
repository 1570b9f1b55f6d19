import QtQuick
import Kleppesto
import ".."

Rectangle {
    id: root

    required property LogRow modelData
    property real size: 15
    property real smallest: 13
    property real zoom: 1

    implicitHeight: Math.max(44 * Theme.u, words.implicitHeight + 10 * Theme.u)
    radius: 12 * Theme.u
    color: modelData.notable ? Theme.cream : "transparent"

    Picture {
        id: token
        x: 7 * Theme.u
        anchors.verticalCenter: parent.verticalCenter
        width: 31 * root.zoom * Theme.u
        source: root.modelData.token
    }

    Label {
        id: words
        anchors.left: token.right
        anchors.right: amount.left
        anchors.margins: 7 * Theme.u
        height: root.height
        text: root.modelData.text
        size: root.size
        smallest: root.smallest
        lineHeight: 0.85
        color: root.modelData.notable ? Theme.ink : Theme.mute
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }

    Label {
        id: amount
        anchors.right: parent.right
        anchors.rightMargin: text ? 10 * Theme.u : 0
        anchors.verticalCenter: parent.verticalCenter
        text: root.modelData.amount
        size: root.size
        face: Theme.bold
        color: root.modelData.gain ? Theme.good : Theme.bad
    }
}
