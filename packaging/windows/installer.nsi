; For the present user alone, so that it needs no administrator. build.sh defines VERSION, TREE, ICON, REMOVALS and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Vedette"
!define TYPE "Software\Classes\Vedette.Campaign"
!define APP "$INSTDIR\bin\vedette-gui.exe"

Name Vedette
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Vedette"
InstallDirRegKey HKCU "${LISTED}" InstallLocation
BrandingText "Vedette ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Vedette
VIAddVersionKey FileDescription "Vedette's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Vedette is installed for you alone, in the folder below. Your campaigns go in \
your Documents, where installing and uninstalling never touch them."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Vedette is installed"
!define MUI_FINISHPAGE_TEXT "It is in the Start menu. In the app, F1 opens the manual."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Vedette now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your campaigns and settings stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro give_up WHY
  MessageBox MB_OK|MB_ICONSTOP "${WHY}" /SD IDOK
  SetErrorLevel 2
  Quit
!macroend

; A program that is running cannot be opened for writing.
!macro wait_for PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Vedette is open. Close it, and then click Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro wait_for_vedette FOLDER
  !insertmacro wait_for "${FOLDER}\bin\vedette-gui.exe"
  !insertmacro wait_for "${FOLDER}\bin\vedette.exe"
!macroend

!macro tell_explorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ; The first to give programs UTF-8.
  ${IfNot} ${AtLeastBuild} 18362
    !insertmacro give_up "Vedette needs Windows 11, or Windows 10 of May 2019 or later."
  ${EndIf}
FunctionEnd

Section
  !insertmacro wait_for_vedette $INSTDIR
  ; Before the older one goes, which would otherwise leave the user with none.
  CreateDirectory "$INSTDIR"
  ClearErrors
  GetTempFileName $0 "$INSTDIR"
  ${If} ${Errors}
    !insertmacro give_up "You may not write in $INSTDIR. Run this again, and choose another folder."
  ${EndIf}
  Delete $0

  ; Vedette reads every file of its rules' folder, so none of an older release may stay.
  ReadRegStr $1 HKCU "${LISTED}" InstallLocation
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\uninstall.exe"
    !insertmacro wait_for_vedette $1
    ExecWait '"$1\uninstall.exe" /S _?=$1'
    Delete "$1\uninstall.exe"
    RMDir $1
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Vedette.lnk" "${APP}"
  WriteRegStr HKCU "Software\Classes\.vedette" "" Vedette.Campaign
  WriteRegStr HKCU "${TYPE}" "" "Vedette campaign"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "${APP},0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"${APP}" "%1"'
  !insertmacro tell_explorer

  WriteRegStr HKCU "${LISTED}" DisplayName Vedette
  WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${LISTED}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTED}" EstimatedSize $0

  ; Or the first map would wait for it.
  DetailPrint "Listing the typefaces"
  nsExec::Exec '"$INSTDIR\bin\fc-cache.exe"'
SectionEnd

; Only what was installed goes, file by file, as a user may have saved a campaign among it.
Section Uninstall
  !insertmacro wait_for_vedette $INSTDIR
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Vedette.lnk"
  DeleteRegKey HKCU "Software\Classes\.vedette"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${LISTED}"
  !insertmacro tell_explorer
SectionEnd
