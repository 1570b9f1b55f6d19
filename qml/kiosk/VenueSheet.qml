import QtQuick
import Kleppesto
import ".."
import "../controls"
import "../prompts"

Sheet {
    id: root

    required property VenueView view

    title: qsTr("Make the kiosk your own")
    bodyWidth: 760 * Theme.u
    bodyHeight: column.height
    onClosed: view.close()

    Column {
        id: column

        width: parent.width
        spacing: 10 * Theme.u

        Label { width: column.width; text: qsTr("Visitors see this on the invitation. You can change it all later, in the operator’s pages."); size: 17; wrapMode: Text.WordWrap }
        Fields { width: column.width; view: root.view.fields }
        Button { objectName: "open_kiosk"; width: column.width; height: Theme.target(64); text: qsTr("Open the kiosk"); icon: "play"; size: 22; color: Theme.deep; guarded: true; onActivated: root.view.openKiosk() }
    }
}
