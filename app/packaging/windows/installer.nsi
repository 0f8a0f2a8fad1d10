; Installs for the current user, with no administrator. scripts/package-windows defines VERSION, FOLDER, OUTPUT and
; REMOVALS, a script that deletes just what was installed: the user's own files in the folder are left alone.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

Name "Tilewright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tilewright"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Tilewright"
VIAddVersionKey FileDescription "Tilewright's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Tilewright project"

!include MUI2.nsh
!define MUI_ICON "tilewright.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tilewright-editor.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tilewright"

!macro ForEachSuffix COMMAND VALUE
    ${COMMAND} HKCU "Software\Classes\.lay\OpenWithProgids" "Tilewright.Map" ${VALUE}
    ${COMMAND} HKCU "Software\Classes\.ber\OpenWithProgids" "Tilewright.Map" ${VALUE}
    ${COMMAND} HKCU "Software\Classes\.cub\OpenWithProgids" "Tilewright.Map" ${VALUE}
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Tilewright.lnk" "$INSTDIR\tilewright-editor.exe"

    WriteRegStr HKCU "Software\Classes\Tilewright.Map\shell\open\command" "" '"$INSTDIR\tilewright-editor.exe" "%1"'
    !insertmacro ForEachSuffix WriteRegStr '""'

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Tilewright"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tilewright-editor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tilewright.lnk"
    !insertmacro ForEachSuffix DeleteRegValue ""
    DeleteRegKey HKCU "Software\Classes\Tilewright.Map"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
