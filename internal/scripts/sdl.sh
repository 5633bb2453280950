#!/bin/sh
# sdl.sh FOLDER builds a static SDL2 from Debian's source package, into FOLDER/linux
# and FOLDER/windows. What is there already is kept.
set -eu
mkdir -p "$1"
top=$(cd "$1" && pwd)

# fetch_source uses package lists of its own, so it needs neither root nor a deb-src line.
fetch_source() {
    work=$top/download
    rm -rf "$work"
    mkdir -p "$work/lists/partial" "$work/cache"
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Component: main' |
        sort -u >"$work/sources.list"
    set -- -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)"
    apt-get "$@" update || true # one broken source need not matter; the download will say
    (cd "$work" && apt-get "$@" source --download-only libsdl2 && dpkg-source -x ./*.dsc unpacked >/dev/null)
    mv "$work/unpacked" "$top/source"
    rm -rf "$work"
}

# build SYSTEM FLAG... makes one library. It loads X11, Wayland and the sound servers when it finds them.
build() {
    system=$1
    shift
    [ ! -f "$top/$system/lib/libSDL2.a" ] || return 0
    echo "Building SDL2 for $system, which takes a few minutes."
    mkdir -p "$top/build-$system"
    (cd "$top/build-$system" && ../source/configure --prefix="$top/$system" --disable-shared --enable-static CFLAGS=-O2 "$@" &&
        make -j"$(nproc)" && make install) >"$top/$system.log" 2>&1 || {
        tail -n 20 "$top/$system.log" >&2
        exit 2
    }
    rm -rf "$top/build-$system"
}

[ -d "$top/source" ] || fetch_source
minor=$(sed -n 's/^#define SDL_MINOR_VERSION *//p' "$top/source/include/SDL_version.h")
if [ "$minor" -lt 26 ]; then
    echo "This system's source package is SDL 2.$minor; the archives need 2.26, as in Debian 12." >&2
    exit 2
fi
[ -x "$top/source/configure" ] || (cd "$top/source" && ./autogen.sh >/dev/null)

build linux --disable-sndio --disable-video-kmsdrm --disable-libsamplerate
for feature in VIDEO_DRIVER_X11 VIDEO_DRIVER_WAYLAND AUDIO_DRIVER_PULSEAUDIO AUDIO_DRIVER_ALSA; do
    if ! grep -q "^#define SDL_${feature}_DYNAMIC " "$top/linux/include/SDL2/SDL_config.h"; then
        echo "SDL2 was built without $feature: its development files are missing." >&2
        rm -rf "$top/linux"
        exit 2
    fi
done
build windows --host=x86_64-w64-mingw32
