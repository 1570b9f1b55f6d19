import QtQuick
import Kleppesto
import "../controls"

Toggle {
    required property LargeScreenView largeScreen

    objectName: "large_screen"
    text: qsTr("Show the game to a room")
    detail: largeScreen.displays.length ? qsTr("Fills the other display.") : qsTr("With one display, it takes the table’s place, with the buttons in a strip.")
    checked: largeScreen.isOn
    onActivated: largeScreen.setOn(!checked)
}
