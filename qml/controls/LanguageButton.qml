import QtQuick
import Kleppesto

// Shows the language, and goes on to the next one. There are so few that a list is not needed.
Button {
    required property SettingsView settings

    objectName: "next_language"
    text: settings.languages[settings.language] ?? ""
    icon: "globe"
    stacked: true
    size: 14
    Accessible.name: `${qsTr("Language")}: ${text}`
    onActivated: settings.chooseLanguage((settings.language + 1) % settings.languages.length)
}
