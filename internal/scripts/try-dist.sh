#!/bin/sh
# try-dist.sh VERSION unpacks both archives outside the checkout and tries their programs.
set -eu
version=$1
if [ -z "${UNDER_XVFB:-}" ]; then
    . "$(dirname "$0")/static.sh"
    statically linux go test -count=1 ./internal/e2e
    UNDER_XVFB=1 exec xvfb-run -a -s '-screen 0 1600x1200x24' sh "$0" "$@"
fi

work=$(mktemp -d)
export XDG_DATA_HOME="$work/data" WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'kill ${weston:-} 2>/dev/null || true; wineserver -k 2>/dev/null || true; sleep 1; rm -rf "$work"' EXIT
tar -xzf "dist/bgisnake-$version-linux-amd64.tar.gz" -C "$work"
unzip -q "dist/bgisnake-$version-windows-amd64.zip" -d "$work"
cp -R internal/reference/testdata "$work/reference"
cd "$work"
openbox >/dev/null 2>&1 &

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# await TITLE prints the window that has it, within a minute.
await() { timeout 60 xdotool search --sync --onlyvisible --name "$1" || fail "no window says '$1'"; }

# try COMMAND... runs one of the two programs.
try() {
    "$@" --version | grep -F "$version" || fail "$* has another version"

    count=0
    for keys in reference/board/*.keys reference/console/*.keys; do
        "$@" replay "$keys" --trace | cmp - "${keys%.keys}.frames" || fail "$* on $keys"
        count=$((count + 1))
    done
    echo "$count recordings trace to their frames"

    rm -f played.keys
    "$@" play --record played.keys &
    xdotool windowactivate --sync "$(await 'Press an arrow')"
    sleep 1
    xdotool key Up
    await 'Game over' >/dev/null
    xdotool key Escape
    wait $! || fail "$* did not exit cleanly"
    "$@" replay played.keys --trace | cmp - reference/board/top-wall.frames || fail "the game in the window of $*"
    echo "a game played in its window has the frames of the original"
}

# try_sources FOLDER COMMAND... runs the example of an archive and compares sources, where there is no compiler.
try_sources() {
    docs=$1/docs
    shift
    "$@" run "$docs/examples/catch.c" --trace --compiler host 2>&1 | grep -q 'no C compiler' || fail "$* has a compiler"

    rm -f catch.png
    "$@" run "$docs/examples/catch.c" --seed 4 --keys "$docs/examples/catch.keys" --png catch.png &&
        cmp catch.png "$docs/images/catch.png" || fail "$* on the example"
    echo "with no compiler, the example ends on its picture in the manual"

    "$@" compare "$docs/examples/snake.c" --games 10 || fail "$* on a snake that agrees with the port"
    sed 's/TotalScore += 10/TotalScore += 20/' "$docs/examples/snake.c" >edited.c
    status=0
    "$@" compare edited.c reference/board/five-meals.keys || status=$?
    [ $status = 1 ] || fail "$* on a snake that differs from the port"
    cpp=reference/programs/streams/main.cpp
    "$@" compare $cpp --with $cpp --games 2 || fail "$* on a program in C++"
    echo "with no compiler, it compares C and C++"
}

linux=./bgisnake-$version-linux-amd64/bgisnake
! ldd "$linux" | grep -i sdl || fail "the Linux program needs an SDL package"
try "$linux"
try_sources "$(dirname "$linux")" env -u CC -u CXX PATH=/nonexistent "$linux"

# Wayland gives no way to read a title, so the recording shows when the game is over.
export XDG_RUNTIME_DIR="$work"
weston --backend=x11-backend.so --use-pixman --scale=2 --width=760 --height=560 --socket=scaled >/dev/null 2>&1 &
weston=$!
xdotool windowactivate --sync "$(timeout 60 xdotool search --sync --onlyvisible --class weston)"
rm played.keys
env -u DISPLAY WAYLAND_DISPLAY=scaled "$linux" play --record played.keys &
sleep 3
xdotool key Up
timeout 60 sh -c 'until grep -qs "^3 end" played.keys; do sleep 0.1; done' || fail "no game was played under weston"
xdotool key Escape
wait $! || fail "the game under weston did not exit cleanly"
kill $weston
"$linux" replay played.keys --trace | cmp - reference/board/top-wall.frames || fail "the game under weston"
echo "a game played under weston at scale 2 has the frames of the original"

wineboot --init >/dev/null 2>&1

# Go programs need a DLL that Windows 10 has and Wine before 8.14 lacks. It goes into Wine, not the zip.
dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
[ -f "$dll" ] || x86_64-w64-mingw32-gcc -shared -x c -o "$dll" - <<'C'
unsigned char SystemFunction036(void *buffer, unsigned long size); /* RtlGenRandom */
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
C
windows=./bgisnake-$version-windows-amd64/bgisnake.exe
try wine "$windows"
# A program under Wine has the PATH of Windows, with what WINEPATH adds.
try_sources "$(dirname "$windows")" env -u CC -u CXX -u WINEPATH wine "$windows"
echo "Both programs work."
