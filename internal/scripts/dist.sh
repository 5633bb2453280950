#!/bin/sh
# dist.sh VERSION LDFLAGS builds the Linux archive and the Windows zip, with SDL2 linked in.
set -eu
version=${1:?the version comes from git, so build in a clone} stamp=$2

# package OS PROGRAM CC fills the folder dist/$name.
package() {
    name=bgisnake-$version-$1-amd64
    mkdir -p "dist/$name/fonts"
    CGO_ENABLED=1 GOOS=$1 GOARCH=amd64 CC=$3 go build -trimpath -tags static -ldflags "-s -w $stamp" -o "dist/$name/$2" .
    cp -R README.md docs "dist/$name"
    cp fonts/CREDITS.md "dist/$name/fonts"
}

rm -rf dist
echo "The first time, the SDL2 bindings are compiled for each system, which takes a few minutes."
package linux bgisnake gcc
(cd dist && tar -czf "$name.tar.gz" --owner=0 --group=0 "$name" && rm -r "$name")
package windows bgisnake.exe x86_64-w64-mingw32-gcc
(cd dist && zip -qrm "$name.zip" "$name")
ls -l dist
