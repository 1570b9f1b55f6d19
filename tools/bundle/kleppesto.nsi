; The Windows installer, for one user and with no administrator. tools/build_installer.py gives the defines.
Target amd64-unicode
Name "Kleppestø"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Kleppesto"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define PROGRAM "$INSTDIR\kleppesto.exe"
!define MENU_ENTRY "$SMPROGRAMS\Kleppestø.lnk"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kleppesto"
!define ENDING "Software\Classes\.kleppesto"
!define BOARD "Software\Classes\Kleppesto.Board"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows' own language is chosen, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE NorwegianNynorsk
!insertmacro MUI_LANGUAGE Norwegian

LangString IsRunning ${LANG_ENGLISH} "Kleppestø is open. Close it, and try again."
LangString IsRunning ${LANG_NORWEGIANNYNORSK} "Kleppestø er ope. Lukk spelet, og prøv på nytt."
LangString IsRunning ${LANG_NORWEGIAN} "Kleppestø er åpent. Lukk spillet, og prøv på nytt."
LangString Board ${LANG_ENGLISH} "Kleppestø board"
LangString Board ${LANG_NORWEGIANNYNORSK} "Kleppestø-brett"
LangString Board ${LANG_NORWEGIAN} "Kleppestø-brett"

; A program that runs cannot be written to, and half of it must not be replaced.
!macro WhenClosed file
  ${DoWhile} ${FileExists} "$INSTDIR\${file}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      Abort "$(IsRunning)"
    ${EndIf}
  ${Loop}
!macroend

; Only what a bundle holds, whatever else is in the folder. Saves and boards are elsewhere.
!macro RemoveProgram
  !insertmacro WhenClosed kleppesto.exe
  !insertmacro WhenClosed kleppesto.com
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\manual"
  Delete "${PROGRAM}"
  Delete "$INSTDIR\kleppesto.com"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${MENU_ENTRY}" "${PROGRAM}"

  WriteRegStr HKCU "${ENDING}" "" "Kleppesto.Board"
  WriteRegStr HKCU "${BOARD}" "" "$(Board)"
  WriteRegStr HKCU "${BOARD}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${BOARD}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "Kleppestø"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${MENU_ENTRY}"
  DeleteRegKey HKCU "${ENDING}"
  DeleteRegKey HKCU "${BOARD}"
  DeleteRegKey HKCU "${LISTING}"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" "Kleppesto kiosk"
  !insertmacro TellExplorer
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
