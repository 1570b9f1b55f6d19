import QtQuick

// Who plays a seat: 0 is a person, and 1 to 3 are the computer's levels.
Segments {
    labels: [qsTr("Person"), qsTr("Easy"), qsTr("Medium"), qsTr("Hard")]
    size: 16
}
