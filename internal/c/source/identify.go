package source

import (
	"regexp"
	"slices"
	"strings"

	"bgisnake/internal/platform"
)

// A Language says how a source must be compiled.
type Language int

// The languages.
const (
	C           Language = iota
	TurboCPP             // C++ with Borland's library
	StandardCPP          // C++ with the standard library
)

// LanguageOf returns the language of one unit. It is the program's, but for a .c file beside one that is named as C++.
func (p *Program) LanguageOf(unit Unit) Language {
	if extension(p.Parts[unit.Part].Path) == ".c" && p.hasCPPName() {
		return C
	}
	return p.Language
}

func (p *Program) hasCPPName() bool {
	return slices.ContainsFunc(p.Parts[:len(p.unitEnds)], func(source Part) bool { return isCPPName(source.Path) })
}

var (
	standardHeader = regexp.MustCompile(`^<(\w+|bits/.*)>`)
	classHead      = regexp.MustCompile(`\bclass\s+\w+\s*[:{]`)
	scopedName     = regexp.MustCompile(`\w::\w`)
)

// These are what Turbo C 2.0 would stop at in a C source.
var (
	turboCPPHeaders = strings.Fields("<malloc.h> <memory.h> <locale.h> <dirent.h>")
	turboCPPNames   = strings.Fields(`_setcursortype _NOCURSOR _wscroll
		SCRIPT_FONT SIMPLEX_FONT TRIPLEX_SCR_FONT COMPLEX_FONT EUROPEAN_FONT BOLD_FONT
		CLOCKS_PER_SEC _strdate _strtime _dos_getdate _dos_gettime _bios_keybrd mktime strftime`)
)

func (p *Program) identify() {
	headers, macros := p.headersAndMacros()
	includes := func(names ...string) bool {
		return slices.ContainsFunc(headers, func(header string) bool { return slices.Contains(names, header) })
	}
	switch {
	case slices.ContainsFunc(headers, standardHeader.MatchString):
		p.Language = StandardCPP
	case p.hasCPPName(), includes("<iostream.h>", "<fstream.h>"), p.hasCPPSyntax():
		p.Language = TurboCPP
	}

	hasWindowsHeader := includes("<windows.h>", `"windows.h"`) ||
		p.Language == StandardCPP && includes("<conio.h>", `"conio.h"`)
	usesTurboCPP := slices.ContainsFunc(turboCPPNames, func(name string) bool { return p.Uses(name) && !macros[name] })
	switch {
	case !p.UsesGraphics() && (hasWindowsHeader || p.Uses("_kbhit", "_getch")):
		p.Platform = platform.WindowsConsole
	case p.Language != C, usesTurboCPP, includes(turboCPPHeaders...), len(p.LocationsOf(LineComment)) > 0:
		p.Platform = platform.TurboCPP3
	}
}

func (p *Program) hasCPPSyntax() bool {
	return p.Uses("class") && classHead.MatchString(p.shape) ||
		strings.Contains(p.shape, "::") && scopedName.MatchString(p.shape)
}

// headersAndMacros returns what the program includes, with the brackets or quotes, and the names that it defines.
func (p *Program) headersAndMacros() (headers []string, macros map[string]bool) {
	macros = map[string]bool{}
	for _, l := range p.lines {
		switch name, rest := splitDirective(strings.TrimSpace(l.code)); name {
		case "include":
			headers = append(headers, systemHeader.FindString(rest))
		case "define":
			macros[rest[:wordLength(rest)]] = true
		}
	}
	return headers, macros
}
