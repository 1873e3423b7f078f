; Installs for the present user, so it needs no administrator. Saved games and layouts outlast it.
; Given: VERSION, FILES (the folder to install), ICON and OUT.
Unicode true
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Siguo 四国军棋"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Siguo"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\siguo.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!define CLASSES "Software\Classes"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Siguo"

; A program that opens the type already, such as QQ, keeps it, and Siguo is offered under "Open with".
!macro Associate EXTENSION
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Siguo.File" ""
  ReadRegStr $0 HKCR "${EXTENSION}" ""
  StrCmp $0 "" 0 +2
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "Siguo.File"
!macroend

!macro Dissociate EXTENSION
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "Siguo.File"
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  StrCmp $0 "Siguo.File" 0 +2
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
!macroend

!macro RefreshExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  ; Backslashes: makensis on Windows does not split a path at a forward slash.
  File "${FILES}\siguo.exe" "${FILES}\LICENSE.txt" "${FILES}\NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Siguo 四国军棋.lnk" "$INSTDIR\siguo.exe"
  WriteRegStr HKCU "${CLASSES}\Siguo.File" "" "Siguo 四国军棋"
  WriteRegStr HKCU "${CLASSES}\Siguo.File\DefaultIcon" "" "$INSTDIR\siguo.exe,0"
  WriteRegStr HKCU "${CLASSES}\Siguo.File\shell\open\command" "" '"$INSTDIR\siguo.exe" "%1"'
  !insertmacro Associate ".jgs"
  !insertmacro Associate ".jql"
  !insertmacro Associate ".jqs"
  WriteRegStr HKCU "${LISTED}" "DisplayName" "Siguo 四国军棋"
  WriteRegStr HKCU "${LISTED}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTED}" "DisplayIcon" "$INSTDIR\siguo.exe,0"
  WriteRegStr HKCU "${LISTED}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  !insertmacro RefreshExplorer
SectionEnd

Section Uninstall
  Delete "$INSTDIR\siguo.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Siguo 四国军棋.lnk"
  !insertmacro Dissociate ".jgs"
  !insertmacro Dissociate ".jql"
  !insertmacro Dissociate ".jqs"
  DeleteRegKey HKCU "${CLASSES}\Siguo.File"
  DeleteRegKey HKCU "${LISTED}"
  !insertmacro RefreshExplorer
SectionEnd
