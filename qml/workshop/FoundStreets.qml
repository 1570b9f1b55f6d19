pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// The streets of a list, to search among and tick.
Sheet {
    id: root

    required property FoundStreetsView view

    title: view.title
    bodyWidth: 920 * Theme.u
    bodyHeight: 620 * Theme.u
    onClosed: view.close()

    Row {
        id: tools

        spacing: 6 * Theme.u

        Button { objectName: "search"; width: 230 * Theme.u; text: root.view.sought || qsTr("Search"); icon: "search"; onActivated: root.view.search() }
        Button { objectName: "show_all"; visible: root.view.sought !== ""; icon: "x"; Accessible.name: qsTr("Show all"); onActivated: root.view.showOnly("") }
    }
    Button {
        objectName: "column"
        x: parent.width - width
        width: 340 * Theme.u
        visible: root.view.column !== ""
        text: qsTr("Column %1").arg(root.view.column)
        icon: "pencil"
        size: 16
        onActivated: root.view.chooseColumn()
    }
    Tiles {
        id: grid

        readonly property string listed: root.view.sought + root.view.column

        y: tools.height + 10 * Theme.u
        width: parent.width
        height: remark.y - y - 8 * Theme.u
        across: width > 800 * Theme.u ? 4 : 3
        model: root.view.streets
        onListedChanged: positionViewAtBeginning()
        delegate: Tile {
            required property FoundRow modelData

            objectName: `street-${modelData.name}`
            width: grid.tileWidth
            height: grid.tileHeight
            text: modelData.name
            chosen: modelData.isTicked
            Accessible.role: Accessible.CheckBox
            Accessible.onToggleAction: attemptByReader()
            onActivated: Touch.explain(root.view.toggle(modelData.name), this)
        }
    }
    Label {
        id: remark

        y: parent.height - height
        width: use.x - 12 * Theme.u
        height: 84 * Theme.u
        text: root.view.remark
        size: 16
        smallest: 13
        color: root.view.isUnsure ? Theme.bad : Theme.mute
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }
    Button {
        id: use

        objectName: "use_streets"
        x: parent.width - width
        y: parent.height - height
        width: 290 * Theme.u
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
