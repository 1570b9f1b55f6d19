import QtQuick
import Kleppesto
import "../audience"

// The computers' game behind the invitation, on the large screen.
Item {
    id: root

    required property InvitationView view

    AudienceTable { anchors.fill: parent; view: root.view.table }
}
