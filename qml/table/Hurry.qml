import QtQuick
import Kleppesto
import ".."
import "../controls"

// While things move or a scene shows, a tap only hurries them.
Tappable {
    required property TableView table

    objectName: "hurry"
    visible: table.moving && (!table.computersOnly || table.scene.present)
    activeFocusOnTab: false
    isBackdrop: true
    isDefault: true
    showsFocus: false
    Accessible.name: qsTr("Tap to speed up")
    onVisibleChanged: if (visible) Touch.guard.noteMotion()
    onActivated: {
        Touch.guard.noteHurrying();
        table.hurry();
    }
}
