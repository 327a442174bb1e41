# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, and builds. It talks on standard error only.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
build_packages=(g++ ccache cmake ninja-build pkg-config libhwy-dev libcli11-dev libfmt-dev nlohmann-json3-dev
  libutfcpp-dev libfast-float-dev libpng-dev libtiff-dev)
# shellcheck disable=SC2034  # the scripts that source this file use it
test_packages=("${build_packages[@]}" libgtest-dev default-jdk-headless chromium gdal-bin grass-core locales)

say() { echo "floodfront: $*" >&2; }

# Installs those of the Debian packages that are missing. On other systems it can only name them.
need_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -e $root/build/floodfront ]] || say "this is not Debian; if the build fails, install the equivalents of: $*"
    return
  fi
  local package missing=() installed as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "there is no sudo here; run this as root, then try again: apt-get install ${missing[*]}"
      exit 2
    fi
    as_root=(sudo)
  fi
  say "installing ${as_root[*]:+with sudo }the missing packages: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "could not update the package lists; trying the old ones"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The tests of `check` skip a language whose compiler is missing. One that is on PATH serves, wherever it is from.
need_contest_compilers() {
  local pair packages=()
  for pair in kotlinc:kotlin node:nodejs go:golang-go rustc:rustc; do
    command -v "${pair%:*}" >/dev/null || packages+=("${pair#*:}")
  done
  ((${#packages[@]} == 0)) || need_packages "${packages[@]}"
}

# use_compiler_cache FOLDER: builds anywhere under FOLDER share their objects with builds in other such folders.
use_compiler_cache() { export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$1 CCACHE_NOHASHDIR=1; }

# share_builds_under FOLDER: the same for CMake and for wheels, in copies of the sources under FOLDER. Every build
# folder must be build/ in its copy, so that ccache sees the same relative paths as in scripts/test.
share_builds_under() {
  use_compiler_cache "$1"
  export SKBUILD_BUILD_DIR=build CMAKE_GENERATOR=Ninja CMAKE_BUILD_TYPE=Release CMAKE_BUILD_PARALLEL_LEVEL=$cores
  export CXX=${CXX:-c++} # CMake's own choice. A wheel would take Python's, which to ccache is another compiler.
}

# build PRESET [TARGET...]: configures and builds a CMake preset. It is silent when nothing is to do.
build() (
  cd "$root" || exit
  local preset=$1 folder=build/$1 log
  shift
  # These two compile alike, so neither redoes the other's work, and scripts/test-packages finds it cached.
  [[ $preset != release && $preset != test ]] || folder=build
  ! command -v ccache >/dev/null || use_compiler_cache "$root"
  if [[ ! -e $folder/build.ninja || $preset == test ]]; then
    log=$(cmake --preset "$preset" 2>&1 </dev/null) || { echo "$log" >&2 && exit 2; }
  fi
  cmake --build --preset "$preset" --parallel "$cores" ${1:+--target "$@"} </dev/null 2>&1 |
    sed -u '/Re-checking globbed directories/d; /^ninja: no work to do/d' >&2
)

# Makes build/venv, the Python environment of the tests and linters, and puts it first on PATH.
need_python_tools() {
  need_packages python3 python3-venv python3-dev
  local venv=$root/build/venv
  if ! cmp -s "$root/scripts/requirements.txt" "$venv/requirements.txt"; then
    say "installing the Python tools into build/venv"
    python3 -m venv "$venv" >&2
    "$venv/bin/pip" install -q --disable-pip-version-check -r "$root/scripts/requirements.txt" >&2
    cp "$root/scripts/requirements.txt" "$venv/"
  fi
  PATH=$venv/bin:$PATH
}
