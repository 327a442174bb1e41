# shellcheck shell=bash disable=SC2154  # setup.sh is sourced first
# Sourced by what runs the Windows program: gives it a Wine of its own, under build/windows.

# Starts Wine, which is stopped when the script ends, and writes the launcher build/windows/floodfront-wine.
start_wine() {
  # Without the preloader, Linux now and then puts the heap at an address that Wine needs, and that start fails.
  need_packages wine wine64 wine64-preloader
  local launcher=$root/build/windows/floodfront-wine
  export FLOODFRONT_EXE=$root/build/windows/floodfront.exe
  # No offer to download .NET or a browser, no menu entries, and no debugger after a crash.
  export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
  # Wine reads file names in the locale's encoding.
  export LC_CTYPE=C.UTF-8
  unset LC_ALL DISPLAY WAYLAND_DISPLAY
  {
    echo '#!/bin/sh'
    printf 'export %s\n' "WINEPREFIX=${WINEPREFIX@Q}" WINEDEBUG=-all LC_CTYPE=C.UTF-8
    echo "exec /usr/lib/wine/wine64 ${FLOODFRONT_EXE@Q} \"\$@\""
  } >"$launcher"
  chmod +x "$launcher"
  mkdir -p "$WINEPREFIX"
  trap 'wineserver --kill || true' EXIT
  # A server that stays saves seconds on each start. It and its services must not hold our output open.
  wineserver --persistent </dev/null &>/dev/null || true
  wine wineboot </dev/null &>"$WINEPREFIX.log" || { say "Wine did not start; see $WINEPREFIX.log" && exit 1; }
}
