# Read by the scripts that link SDL2 in. It builds the libraries once, into the user's cache.
sdl=${XDG_CACHE_HOME:-$HOME/.cache}/bgisnake/sdl
sh "$(dirname "$0")/sdl.sh" "$sdl"

# statically OS COMMAND... runs a command of Go's so that it builds for that system, with its static SDL2.
statically() (
    system=$1
    shift
    export CGO_ENABLED=1 GOOS=$system GOARCH=amd64 PKG_CONFIG_PATH="$sdl/$system/lib/pkgconfig"
    # Go's build cache does not know what pkg-config says, but it does know these.
    export CGO_CFLAGS="-O2 -I$sdl/$system/include"
    CGO_LDFLAGS=$(pkg-config --static --libs sdl2 | sed 's/-lmingw32//; s/-lSDL2main//; s/-mwindows//; s/-Wl,--[^ ]*//g')
    export CGO_LDFLAGS
    [ "$system" = linux ] || export CC=x86_64-w64-mingw32-gcc
    "$@"
)
