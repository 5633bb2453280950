#!/bin/sh
# Installs what is missing for the purposes given: build, test, test-dos, dist, try-dist.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

if ! has go; then
    echo "bgisnake needs Go 1.26 or later: https://go.dev/dl/" >&2
    exit 2
fi

manager=
for candidate in apt-get dnf pacman brew; do
    if has $candidate; then
        manager=$candidate
        break
    fi
done

missing= packages=

# lacks WHAT APT DNF PACMAN BREW notes a missing thing and its packages; "-" stands for none.
lacks() {
    missing="$missing${missing:+, }$1"
    case $manager in
    apt-get) names=$2 ;;
    dnf) names=$3 ;;
    pacman) names=$4 ;;
    brew) names=$5 ;;
    *) names=- ;;
    esac
    [ "$names" = - ] || packages="$packages $names"
}

for purpose; do
    case $purpose in
    build)
        # For the SDL2 bindings. The program itself needs no compiler.
        has cc || has gcc || lacks "a C compiler" "gcc libc6-dev" gcc gcc -
        has pkg-config || lacks pkg-config pkg-config pkgconf-pkg-config pkgconf pkgconf
        pkg-config --exists sdl2 2>/dev/null || lacks "SDL2's development files" libsdl2-dev SDL2-devel sdl2 sdl2
        ;;
    test)
        # For the tests of --compiler host.
        has c++ || has g++ || lacks "a C++ compiler" g++ gcc-c++ gcc -
        if [ "$(uname)" = Linux ]; then
            has Xvfb || lacks Xvfb xvfb xorg-x11-server-Xvfb xorg-server-xvfb -
            has xdotool || lacks xdotool xdotool xdotool xdotool -
            has xprop || lacks xprop x11-utils xprop xorg-xprop -
            has openbox || lacks "the openbox window manager" openbox openbox openbox -
        fi
        ;;
    dist)
        has x86_64-w64-mingw32-gcc || lacks mingw gcc-mingw-w64-x86-64 mingw64-gcc mingw-w64-gcc mingw-w64
        has zip || lacks zip zip zip zip zip
        has dpkg-source && has autoconf || lacks "the tools for Debian's source package of SDL2" "dpkg-dev autoconf" - - -
        pkg-config --exists alsa libpulse wayland-client xkbcommon xcursor xi xrandr xscrnsaver libudev 2>/dev/null ||
            lacks "the headers of what SDL2 loads" \
                "libasound2-dev libpulse-dev libwayland-dev libxkbcommon-dev libxcursor-dev libxi-dev libxrandr-dev libxss-dev libudev-dev" - - -
        ;;
    test-dos)
        has "${DOSBOX:-dosbox}" || lacks DOSBox dosbox dosbox dosbox dosbox
        ;;
    try-dist)
        has wine || lacks wine "wine wine64" wine wine -
        has weston || lacks weston weston weston weston -
        has unzip || lacks unzip unzip unzip unzip unzip
        has xvfb-run && has xauth || lacks xvfb-run "xvfb xauth" xorg-x11-server-Xvfb "xorg-server-xvfb xorg-xauth" -
        ;;
    esac
done

[ -n "$missing" ] || exit 0
echo "Missing: $missing." >&2
if [ -z "$packages" ]; then
    echo "Neither apt, dnf, pacman nor brew can install that here. Please install it and try again." >&2
    exit 2
fi

sudo=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
    if ! has sudo; then
        echo "Please install these as root and try again:$packages" >&2
        exit 2
    fi
    sudo=sudo
fi

echo "Installing with $manager:$packages" >&2
[ "$manager" = apt-get ] || echo "(The package names for $manager are untried.)" >&2
case $manager in
apt-get)
    $sudo apt-get update -qq || true # one broken source need not matter; the install will say
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
    ;;
dnf) $sudo dnf install -y $packages ;;
pacman) $sudo pacman -S --needed --noconfirm $packages ;;
brew) brew install $packages ;;
esac
