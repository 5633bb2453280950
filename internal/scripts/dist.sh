#!/bin/sh
# dist.sh VERSION LDFLAGS builds the Linux archive and the Windows zip, with SDL2 linked in.
set -eu
version=${1:?the version comes from git, so build in a clone} stamp=$2
. "$(dirname "$0")/static.sh"

# licences OS FOLDER collects those of all that is linked in: Go, its modules, SDL and the fonts.
licences() {
    mkdir -p "$2"
    cp "$(go env GOROOT)/LICENSE" "$2/Go.txt"
    cat "$sdl/source/LICENSE.txt" "$sdl/source/debian/copyright" >"$2/SDL2.txt"
    cp fonts/CREDITS.md "$2/fonts.md"
    cp /usr/share/common-licenses/LGPL-2.1 "$2/LGPL-2.1.txt"
    CGO_ENABLED=1 GOOS=$1 go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' . | sort -u |
        while read -r module dir; do
            cat "$dir"/LICENSE* >"$2/$(echo "$module" | tr / _).txt"
        done
    [ "$1" = linux ] || cp /usr/share/doc/mingw-w64-common/copyright "$2/mingw-w64.txt"
}

# package OS PROGRAM fills the folder dist/$name.
package() {
    name=bgisnake-$version-$1-amd64
    mkdir -p "dist/$name/fonts"
    statically "$1" go build -trimpath -ldflags "-s -w $stamp" -o "dist/$name/$2" .
    cp -R README.md docs "dist/$name"
    cp fonts/CREDITS.md "dist/$name/fonts"
    licences "$1" "dist/$name/licences"
}

rm -rf dist
echo "The first time, the SDL2 bindings are compiled for each system, which takes a few minutes."
package linux bgisnake
(cd dist && tar -czf "$name.tar.gz" --owner=0 --group=0 "$name" && rm -r "$name")
package windows bgisnake.exe
(cd dist && zip -qrm "$name.zip" "$name")
ls -l dist
