pragma ComponentBehavior: Bound
import QtQuick
import Kleppesto
import ".."
import "../controls"

// Picks a file, or a folder to save in.
Sheet {
    id: root

    required property FilesView files

    bodyWidth: 860 * Theme.u
    bodyHeight: 560 * Theme.u

    Tiles {
        id: places

        width: 190 * Theme.u
        height: parent.height
        across: 1
        model: root.files.places
        delegate: Tile {
            required property FileRow modelData
            required property int index

            objectName: `place-${index}`
            width: places.tileWidth
            height: places.tileHeight
            text: modelData.name
            chosen: modelData.path === root.files.folder
            onActivated: root.files.enter(modelData.path)
        }
    }
    Button {
        id: up

        objectName: "folder_up"
        x: places.width + 12 * Theme.u
        icon: "arrow-up"
        reason: root.files.above ? "" : qsTr("This is the top folder.")
        Accessible.name: qsTr("The folder above")
        onActivated: root.files.enter(root.files.above)
    }
    Label { x: up.x + up.width + 12 * Theme.u; width: parent.width - x; height: up.height; text: root.files.folder; size: 16; smallest: 13; color: Theme.mute; wrapMode: Text.Wrap; elide: Text.ElideRight }
    Tiles {
        id: entries

        readonly property string folder: root.files.folder

        x: up.x
        y: up.height + 8 * Theme.u
        width: parent.width - x
        height: foot.y - y - 6 * Theme.u
        model: root.files.entries
        onFolderChanged: positionViewAtBeginning()
        delegate: Tile {
            required property FileRow modelData

            objectName: `file-${modelData.name}`
            width: entries.tileWidth
            height: entries.tileHeight
            text: modelData.name
            icon: modelData.isFolder ? "folder" : "file"
            onActivated: modelData.isFolder ? root.files.enter(modelData.path) : root.files.pick(modelData.path)
        }
    }
    Label {
        id: foot

        x: up.x
        y: parent.height - height
        width: (save.visible ? save.x : parent.width) - x
        height: save.height
        text: root.files.remark
        size: 16
        color: Theme.mute
        wrapMode: Text.Wrap
    }
    Button {
        id: save

        objectName: "save_here"
        x: parent.width - width
        y: foot.y
        width: 240 * Theme.u
        visible: root.files.wantsFolder
        text: qsTr("Save here")
        icon: "download"
        color: Theme.deep
        onActivated: root.files.pick(root.files.folder)
    }
}
