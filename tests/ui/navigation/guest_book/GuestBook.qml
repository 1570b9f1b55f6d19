import QtQuick
import Kleppesto
import "../../../../qml/controls"

Rectangle {
    id: root

    required property GuestBookView view

    Label { objectName: "heading"; text: root.view.heading }
    Button { objectName: "close"; anchors.centerIn: parent; icon: "x"; onActivated: root.view.close() }
}
