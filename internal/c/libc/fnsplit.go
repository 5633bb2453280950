package libc

import (
	"strings"

	"bgisnake/internal/c/vm"
)

var pathCalls = []call{
	{"dir", "int fnsplit(const char *, char *, char *, char *, char *)", fn5(rt.fnsplit)},
	{"dir+", "int _fnsplit(const char *, char *, char *, char *, char *)", fn5(rt.fnsplit)},
	{"stdlib+", "void _splitpath(const char *, char *, char *, char *, char *)", fn5(rt.fnsplit)},
	{"dir", "void fnmerge(char *, const char *, const char *, const char *, const char *)", proc5(rt.fnmerge)},
	{"stdlib+", "void _makepath(char *, const char *, const char *, const char *, const char *)", proc5(rt.fnmerge)},
}

// The bits of fnsplit's result.
const (
	hasWildcards = 1 << iota
	hasExtension
	hasName
	hasFolder
	hasDrive
)

func (r *Runtime) fnsplit(path text, driveAt, folderAt, nameAt, extensionAt pointer) (found int) {
	s := prefix(strings.TrimLeft(string(path), " "), maxPath)
	folderStart := 0
	if len(s) >= 2 && s[1] == ':' {
		folderStart = 2
	}
	nameStart := max(folderStart, strings.LastIndexAny(s, `\/`)+1)
	if s[nameStart:] == "." || s[nameStart:] == ".." {
		nameStart = len(s)
	}
	nameEnd := strings.LastIndexByte(s, '.')
	if nameEnd < nameStart {
		nameEnd = len(s)
	}
	put := func(to pointer, part string, longest, bit int) {
		r.putText(to, prefix(part, longest))
		found |= bit * oneIf(part != "")
	}
	put(driveAt, s[:folderStart], 2, hasDrive)
	put(folderAt, s[folderStart:nameStart], 65, hasFolder)
	put(nameAt, s[nameStart:nameEnd], 8, hasName)
	put(extensionAt, s[nameEnd:], 4, hasExtension)
	return found | hasWildcards*oneIf(strings.ContainsAny(s[nameStart:], "*?"))
}

func (r *Runtime) fnmerge(to, driveAt, folderAt, nameAt, extensionAt pointer) {
	part := func(p pointer) string {
		if vm.IsNull(p) {
			return ""
		}
		return string(r.text(p))
	}
	drive, folder, extension := part(driveAt), part(folderAt), part(extensionAt)
	if drive != "" {
		drive = drive[:1] + ":"
	}
	if folder != "" && !strings.ContainsAny(folder[len(folder)-1:], `\/`) {
		folder += `\`
	}
	if extension != "" && extension[0] != '.' && !r.isTurboC2() {
		extension = "." + extension
	}
	r.putText(to, drive+folder+part(nameAt)+extension)
}
