; The Windows installer, for one user with no admin rights. After bundle.py: makensis packaging/installer.nsi
; Games, lessons and classes are kept elsewhere, so neither upgrading nor uninstalling touches them.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!searchparse /file "../jewel_table/__init__.py" '__version__ = "' VERSION '"'
!searchparse /file "../jewel_table/files/folders.py" 'APP_ID = "' APP_ID '"'
!define NAME "Jewel Table"
!define BUNDLE "../dist/${NAME}"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"

Name "${NAME}"
OutFile "../dist/jewel-table-${VERSION}-windows-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} installer"
VIAddVersionKey LegalCopyright "MIT licence"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "${BUNDLE}/icon.ico"
!define MUI_UNICON "${BUNDLE}/icon.ico"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your games, lessons and classes are kept."
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Only what the installer put there, in case somebody has saved a game beside it.
!macro RemoveTheProgram
  ${Do}
    Delete "${PROGRAM}"
    ${IfNot} ${FileExists} "${PROGRAM}"
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL "${NAME} is open. Close it, and then press Retry." /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\Licences"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\icon.ico"
!macroend

!macro ForgetTheType ENDING
  ReadRegStr $0 HKCU "Software\Classes\${ENDING}" ""
  ${If} $0 == "${APP_ID}"
    DeleteRegKey HKCU "Software\Classes\${ENDING}"
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveTheProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.jewel" "" "${APP_ID}"
  WriteRegStr HKCU "Software\Classes\.jewel-lesson" "" "${APP_ID}"
  WriteRegStr HKCU "Software\Classes\${APP_ID}" "" "${NAME} game or lesson"
  WriteRegStr HKCU "Software\Classes\${APP_ID}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${APP_ID}\shell\open\command" "" '"${PROGRAM}" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveTheProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  !insertmacro ForgetTheType .jewel
  !insertmacro ForgetTheType .jewel-lesson
  DeleteRegKey HKCU "Software\Classes\${APP_ID}"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro TellExplorer
SectionEnd
