// Package source reads a C or C++ program as people have it, even as a whole
// forum post, and tells which platform it is for. Every line keeps its number.
package source

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"

	"bgisnake/internal/platform"
	"bgisnake/internal/textfile"
)

// MaxSize is the largest source file that is read.
const MaxSize = 2 // MiB

// BuildDate and BuildTime are __DATE__ and __TIME__ under every compiler, so that two builds show the same.
// They are the moment at which a program's clock starts, before its seed is added.
const (
	BuildDate = "Mar 18 2008"
	BuildTime = "17:46:40"
)

// A Language says how a source must be compiled.
type Language int

// The languages.
const (
	C           Language = iota
	TurboCPP             // C++ with Borland's library
	StandardCPP          // C++ with the standard library
)

// A File is a source file, which may have prose around its program.
type File struct {
	Path string
	text textfile.Text
	post post
}

// Load reads a source file.
func Load(path string) (*File, error) {
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse is [Load] for a text that has been read.
func Parse(path string, text textfile.Text) (*File, error) {
	text.Content = undoPaste(text.Content)
	listing, err := findListing(lex(text.Content))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &File{path, text, listing}, nil
}

// A Program is one program with its local headers in it, in two forms that match line for line.
// Where lines come from elsewhere, both have a #line directive.
type Program struct {
	Path string
	// Text is what the user has written, comments and flaws included, in UTF-8. See [Program.Encode].
	Text string
	// Code is the text without comments and flaws, in ASCII. It is for searching, and for today's compilers.
	Code     string
	Language Language
	Platform platform.Platform
	// Encoding is that of the bytes in its strings.
	Encoding encoding.Encoding
	// Chinese says that its strings have characters of GBK.
	Chinese bool
	// Parts are the file and then its local headers. Code calls part n by [PartName](n).
	Parts []Part
	// MovedHeaders are the lines that name a local header on the author's drive. It was found by the source instead.
	MovedHeaders []Place

	wasUnicode bool // so Encoding is our choice, and not the author's
}

// A Part is a file that has gone into a program.
type Part struct{ Path, Content string }

// PartName returns the name that compilers get for a part, which is safe for any of them.
func PartName(part int) string { return fmt.Sprintf("part%d.src", part) }

// Readings returns the ways to read the file as a program, the likeliest first:
// as a whole if that could be code, and as a listing amid prose. If revised, a function
// that a post gives again after its listing takes the place of the first.
func (f *File) Readings(revised bool) ([]Program, error) {
	listings := [][]line{f.post.program(revised)}
	if whole, ok := f.post.whole(); ok {
		listings = [][]line{whole.program(false), listings[0]}
	}
	programs := make([]Program, len(listings))
	for i, listing := range listings {
		p := &programs[i]
		p.Path, p.Parts = f.Path, []Part{{f.Path, f.text.Content}}
		lines, err := p.inlineHeaders(listing, 0, nil)
		if err != nil {
			return nil, err
		}
		p.Text, p.Code = joinText(lines), joinCode(lines)
		p.identify()
		p.encodeStrings(f.text.Legacy)
	}
	return programs, nil
}

var (
	standardHeader = regexp.MustCompile(`(?m)^\s*#\s*include\s*<(\w+|bits/.*)>`)
	cppOnly        = regexp.MustCompile(`\bclass\s+\w+\s*[:{]|\w::\w|<(io|f)stream\.h>`)
	windowsHeader  = regexp.MustCompile(`#\s*include\s*[<"]\s*windows\.h`)
	// turboCPPOnly is what Turbo C 2.0 would stop at in a C source.
	turboCPPOnly = regexp.MustCompile(`\b(_setcursortype|_NOCURSOR|_wscroll|(SCRIPT|SIMPLEX|TRIPLEX_SCR|COMPLEX|EUROPEAN|BOLD)_FONT|CLOCKS_PER_SEC|` +
		`_strdate|_strtime|_dos_get(date|time)|_bios_keybrd|mktime|strftime)\b|<(malloc|memory|locale|dirent)\.h>`)
)

func (p *Program) identify() {
	shape := p.Shape()
	switch extension := strings.ToLower(filepath.Ext(p.Path)); {
	case standardHeader.MatchString(shape):
		p.Language = StandardCPP
	case extension == ".cpp" || extension == ".cc" || extension == ".cxx" || cppOnly.MatchString(shape):
		p.Language = TurboCPP
	}
	switch {
	case !p.UsesGraphics() && (windowsHeader.MatchString(p.Code) || p.Language == StandardCPP && strings.Contains(p.Code, "conio.h") || p.Uses("_kbhit", "_getch")):
		p.Platform = platform.WindowsConsole
	case p.Language != C || p.needsTurboCPP(shape):
		p.Platform = platform.TurboCPP3
	}
}

func (p *Program) needsTurboCPP(shape string) bool {
	for _, name := range turboCPPOnly.FindAllString(shape, -1) {
		if !regexp.MustCompile(`define\s+` + regexp.QuoteMeta(name) + `\b`).MatchString(shape) {
			return true
		}
	}
	// A line comment that the code has lost, on a line that is part of it.
	kept := strings.Split(p.Code, "\n")
	for i, l := range lex(p.Parts[0].Content) {
		if l.has(LineComment) && (len(p.Parts) > 1 || i < len(kept) && kept[i] != "") {
			return true
		}
	}
	return false
}
