pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../board"
import "../controls"
import "../prompts"

// The workshop's pages, between its tabs and the ways to use the board.
Panel {
    id: root

    required property WorkshopView view
    required property EditionView edition
    readonly property real inset: 12 * Theme.u
    readonly property bool tall: height > width
    readonly property bool hasPhoto: view.photo.toString() !== ""

    Rectangle { width: root.width; height: tabs.y + tabs.height; topLeftRadius: root.radius; topRightRadius: root.radius; color: Theme.deep }
    Label { x: 20 * Theme.u; width: corner.x - x; height: corner.height; text: root.edition.name; size: 30; smallest: 16; face: Theme.heading; color: "white" }
    Row {
        id: corner

        x: root.width - width
        height: Theme.target(54)
        spacing: Theme.u

        HeaderButton { objectName: "undo"; width: 72 * Theme.u; icon: "undo-2"; text: qsTr("Undo"); reason: root.view.whyNoUndo; opacity: reason ? 0.7 : 1; onActivated: root.view.undo() }
        HeaderButton { objectName: "close_workshop"; width: 72 * Theme.u; icon: "x"; text: qsTr("Close"); radius: root.radius; onActivated: root.view.done() }
    }
    Tabs {
        id: tabs

        x: root.inset
        y: corner.height + 4 * Theme.u
        width: root.width - 2 * x
        labels: [qsTr("Place"), qsTr("Streets"), qsTr("Squares"), qsTr("Cards"), qsTr("Cover"), qsTr("Stories")]
        icons: ["map-pin", "signpost", "layout-grid", "ticket", "image", "book-open"]
        current: root.view.tab
        onChosen: index => root.view.chooseTab(index)
    }
    Item {
        id: page

        // The preview stands beside the fields, or over them.
        readonly property bool isBeside: !root.tall && hasFourRows
        readonly property bool hasFourRows: [WorkshopTab.Squares, WorkshopTab.Cards, WorkshopTab.Stories].includes(root.view.tab)
        readonly property real previewWidth: (root.view.tab === WorkshopTab.Squares ? 216 : root.view.tab === WorkshopTab.Cards ? 350 : 300) * Theme.u

        x: root.inset
        y: tabs.y + tabs.height + 10 * Theme.u
        width: root.width - 2 * x
        height: verdict.y - y

        Loader {
            width: page.isBeside ? page.previewWidth : page.width
            height: page.isBeside ? page.height : fields.y - 8 * Theme.u
            sourceComponent: [null, street, deed, cards, root.hasPhoto ? crop : cover, root.hasPhoto ? crop : noPhoto][root.view.tab]
        }
        Fields {
            id: fields

            x: page.isBeside ? page.previewWidth + 10 * Theme.u : 0
            y: page.isBeside || root.view.tab === WorkshopTab.Place ? 0 : page.height - (page.hasFourRows ? 4 * (Theme.target(56) + spacing) : height)
            width: page.width - x
            view: root.view.fields
        }
    }
    Pictogram { id: sign; x: root.inset + 4 * Theme.u; anchors.verticalCenter: verdict.verticalCenter; name: root.view.verdict.isWarning ? "triangle-alert" : "timer"; size: 19; color: verdict.color }
    Label {
        id: verdict

        objectName: "verdict"
        x: sign.x + 26 * Theme.u
        y: uses.y - height
        width: root.width - x - root.inset
        height: (root.tall ? 44 : 34) * Theme.u
        text: root.view.verdict.line
        size: 16
        smallest: 13
        face: Theme.bold
        color: root.view.verdict.isWarning ? Theme.bad : Theme.mute
        wrapMode: Text.Wrap
    }
    Row {
        id: uses

        readonly property real share: (root.width - 2 * x - 2 * spacing) * 0.28

        x: root.inset
        y: root.height - height - 10 * Theme.u
        spacing: 6 * Theme.u

        Button { objectName: "share"; width: uses.share; text: qsTr("Share"); icon: "share"; onActivated: root.view.share() }
        Button { objectName: "print"; width: uses.share; text: qsTr("Print"); icon: "printer"; onActivated: root.view.printOut() }
        Button { objectName: "try_board"; width: uses.share * 0.44 / 0.28; text: qsTr("Try"); icon: "play"; size: 22; color: Theme.deep; dismisses: true; onActivated: root.view.play() }
    }

    Component { id: street; StreetEditor { view: root.view } }
    Component { id: deed; Item { DeedCard { anchors.centerIn: parent; width: root.tall ? 2.2 * height : parent.width; height: parent.height; deed: root.view.deed } } }
    Component { id: cards; CardList { view: root.view } }
    Component { id: crop; CropEditor { photo: root.view.photo; onMoved: (across, down) => root.view.moveCrop(across, down) } }
    Component {
        id: noPhoto

        Rectangle {
            radius: 12 * Theme.u
            color: Theme.cream

            Label { anchors.fill: parent; anchors.margins: 20 * Theme.u; horizontalAlignment: Text.AlignHCenter; text: qsTr("Tap any square, and give it a story and a photo."); size: 19; color: Theme.mute; wrapMode: Text.WordWrap }
        }
    }
    Component {
        id: cover

        Scenery {
            isBackdrop: true
            source: root.edition.cover
            radius: 12 * Theme.u
            surround: Theme.paper

            CoverTitle { x: 28 * Theme.u; y: 14 * Theme.u; width: parent.width - 2 * x; edition: root.edition; size: 48; showsTagline: false }
        }
    }
}
