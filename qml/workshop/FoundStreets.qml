pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// A list as it was read. A tap chooses its sheet, its columns of names and prices, and its streets.
Sheet {
    id: root

    required property FoundStreetsView view
    readonly property bool isTable: view.heads.count > 0
    readonly property real gap: 6 * Theme.u
    // The room at the start of each row for its tick.
    readonly property real tickWidth: 52 * Theme.u

    title: view.title
    bodyWidth: 1000 * Theme.u
    bodyHeight: (isWide ? 668 : 1000) * Theme.u
    onClosed: view.close()

    ListView {
        id: sheets

        width: parent.width
        height: count ? tools.height : 0
        orientation: ListView.Horizontal
        spacing: root.gap
        clip: true
        currentIndex: -1
        cacheBuffer: 0
        boundsBehavior: Flickable.StopAtBounds
        interactive: contentWidth > width + 1
        model: root.view.sheets
        delegate: Button {
            required property SheetTab modelData
            required property int index

            objectName: `sheet-${modelData.name}`
            // With more than fit, a part of one shows at the edge.
            width: 172 * Theme.u
            height: tools.height
            text: modelData.name
            icon: modelData.isInDoubt ? "pointer" : "layout-grid"
            size: 17
            color: modelData.isChosen ? Theme.deep : modelData.isInDoubt ? Theme.lit : Theme.sand
            Accessible.role: Accessible.PageTab
            Accessible.selected: modelData.isChosen
            onActivated: root.view.chooseSheet(index)
        }
    }
    Row {
        id: tools

        y: sheets.count ? height + 10 * Theme.u : 0
        spacing: root.gap

        Button { objectName: "search"; width: 160 * Theme.u; text: root.view.sought || qsTr("Search"); icon: "search"; onActivated: root.view.search() }
        Button { objectName: "show_all"; visible: root.view.sought !== ""; icon: "x"; Accessible.name: qsTr("Show all"); onActivated: root.view.showOnly("") }
        Button { objectName: "tick_many"; width: 210 * Theme.u; text: root.view.tickMany; icon: "list-checks"; size: 16; onActivated: root.view.toggleMany() }
        Button { objectName: "columns_before"; visible: root.view.hasColumnsBefore; icon: "arrow-left"; Accessible.name: qsTr("Earlier columns"); onActivated: root.view.turnColumns(-1) }
        Button { objectName: "columns_after"; visible: root.view.hasColumnsAfter; icon: "arrow-right"; Accessible.name: qsTr("More columns"); onActivated: root.view.turnColumns(1) }
    }
    Row {
        id: heads

        x: root.tickWidth
        y: tools.y + tools.height + 10 * Theme.u
        spacing: root.gap

        Repeater {
            model: root.view.heads

            Button {
                required property ColumnHead modelData

                objectName: `column-${modelData.number}`
                width: (grid.tileWidth - root.tickWidth) / Math.max(1, root.view.heads.count) - root.gap
                text: modelData.heading
                caption: modelData.hasNames ? qsTr("street names") : modelData.hasPrices ? qsTr("prices") : ""
                icon: modelData.hasNames ? "signpost" : modelData.hasPrices ? "coins" : modelData.isInDoubt ? "pointer" : ""
                size: 17
                color: modelData.hasNames || modelData.hasPrices ? Theme.deep : modelData.isInDoubt ? Theme.lit : Theme.sand
                onActivated: root.view.chooseColumn(modelData.number)
            }
        }
    }
    Tiles {
        id: grid

        readonly property string listing: root.view.listing

        y: heads.y + (root.isTable ? heads.height + root.gap : 0)
        width: parent.width
        height: remark.y - y - 8 * Theme.u
        across: root.isTable ? 1 : width > 800 * Theme.u ? 4 : 3
        tileHeight: Theme.target(root.isTable ? 48 : 56)
        model: root.view.rows
        onListingChanged: positionViewAtBeginning()
        delegate: FoundRowTile {
            required property FoundRow modelData
            required property int index

            width: grid.tileWidth
            height: grid.tileHeight
            row: modelData
            heads: root.view.heads.all
            margin: root.tickWidth
            onActivated: Touch.explain(root.view.toggleRow(index), this)
        }
    }
    Rectangle { anchors.fill: remark; visible: root.view.isQuestion; radius: 12 * Theme.u; color: Theme.lit }
    Label {
        id: remark

        objectName: "remark"
        y: use.y
        width: use.x - 12 * Theme.u
        height: use.height
        leftPadding: 12 * Theme.u
        rightPadding: leftPadding
        text: root.view.remark
        size: 17
        smallest: 13
        face: root.view.isQuestion ? Theme.bold : Theme.regular
        color: root.view.isQuestion ? Theme.ink : Theme.mute
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }
    Button {
        id: use

        objectName: "use_streets"
        x: parent.width - width
        y: parent.height - height
        width: 270 * Theme.u
        height: 68 * Theme.u
        text: root.view.tally
        caption: root.view.effect
        icon: "check"
        size: 20
        color: Theme.deep
        reason: root.view.whyNot
        onActivated: root.view.use()
    }
}
