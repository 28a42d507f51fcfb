# shellcheck shell=bash disable=SC2034 # The package lists are read by name.
# What ./run, ./check, ./bench and CI share: packages and the build. Prints only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each line: a Debian package, then how to tell on another system that it is there.
# Make is for the projects that `bachi new-screen` starts.
packages_to_play='
gcc                   command cc
libc6-dev             given
make                  command make
cmake                 command cmake
ninja-build           command ninja
pkg-config            command pkg-config
python3-glad          command glad
libglfw3-dev          module glfw3
libcglm-dev           module cglm
liblua5.4-dev         module lua5.4 lua-5.4 lua
libopenal-dev         module openal
libsndfile1-dev       module sndfile
libvorbis-dev         module vorbisfile
libmpg123-dev         module libmpg123
libasound2-dev        module alsa
libsoxr-dev           module soxr
librubberband-dev     module rubberband
libdw-dev             module libdw
libelf-dev            module libelf
libinih-dev           module inih
libglib2.0-dev        module gio-2.0
libjansson-dev        module jansson
libsqlite3-dev        module sqlite3
libarchive-dev        module libarchive
libpango1.0-dev       module pangocairo
libpng-dev            module libpng
librsvg2-dev          module librsvg-2.0
libgdk-pixbuf-2.0-dev module gdk-pixbuf-2.0
shared-mime-info      command update-mime-database
libgl1                given
libgl1-mesa-dri       given
fonts-mplus           font M PLUS 1
fonts-noto-cjk        font Noto Sans CJK
'
packages_to_test='
g++                   command c++
libcmocka-dev         module cmocka
libebur128-dev        module libebur128
libfftw3-dev          module fftw3f
libxtst-dev           module xtst
xvfb                  command xvfb-run
xauth                 command xauth
xdotool               command xdotool
x11-xkb-utils         command setxkbmap
'
packages_to_bench='
pulseaudio            command pulseaudio
pulseaudio-utils      command parec
vorbis-tools          command oggdec
zip                   command zip
unzip                 command unzip
'
packages_to_picture='
imagemagick           command montage
webp                  command img2webp
'
packages_to_lint='
git                   command git
clang-format          command clang-format
clang-tidy            command run-clang-tidy
lua-check             command luacheck
shellcheck            command shellcheck
'

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_present() {
    local kind=$1 clue=$2 module
    case $kind in
    command) command -v "$clue" >/dev/null ;;
    font) [[ $(fc-list 2>/dev/null) == *"$clue"* ]] ;;
    module)
        for module in $clue; do
            pkg-config --exists "$module" 2>/dev/null && return
        done
        false
        ;;
    esac
}

# install_packages PURPOSE...: installs what is missing, or on other systems lists it and fails.
install_packages() {
    local purpose list package kind clue installed='' missing=() as_root=()
    if is_debian; then
        installed=$(dpkg-query -W -f ' ${Package}=${db:Status-Status} ')
    fi
    for purpose; do
        list=packages_to_$purpose
        while read -r package kind clue; do
            if [[ -z $package ]]; then
                continue
            elif is_debian; then
                [[ $installed == *" $package=installed "* ]] || missing+=("$package")
            else
                is_present "$kind" "$clue" || missing+=("$package")
            fi
        done <<<"${!list}"
    done
    ((${#missing[@]})) || return 0
    if ! is_debian; then
        echo "Install this system's equivalents of these Debian packages: ${missing[*]}" >&2
        return 1
    fi
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    # One command, so that sudo asks or refuses once. Old package lists may do if the update fails.
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        sh -c 'apt-get update -qq; apt-get install -y -qq --no-install-recommends "$@"' sh "${missing[@]}" \
        </dev/null >&2; then
        printf '\n%s\n\n    %s\n' "The packages could not be installed. Have this run as root, then try again:" \
            "apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
        return 1
    fi
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
    local folder=$1 target=$2 cache=$1/CMakeCache.txt
    shift 2
    # In a checkout that was moved or copied, the cache still names the old place.
    if [[ -f $cache && ! $(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' "$cache") -ef $root ]]; then
        rm "$cache"
    fi
    if (($#)) || [[ ! -f $cache || ! -f $folder/cmake_install.cmake ]]; then
        local generator=(-G Ninja)
        [[ -f $cache ]] && generator=()
        cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" </dev/null >&2
    fi
    cmake --build "$folder" --target "$target" --parallel "$(nproc)" </dev/null >&2
}
