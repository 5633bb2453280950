// Package csource turns a C or C++ source as people have it, even a whole forum
// post, into one that a compiler of today takes. Every line keeps its number.
package csource

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"bgisnake/game"
	"bgisnake/internal/recording"
	"bgisnake/internal/textfile"
)

// MaxSize is the largest source file that is read.
const MaxSize = 2 // MiB

// A Language says how a source must be compiled.
type Language int

// The languages.
const (
	C           Language = iota
	TurboCPP             // C++ with nothing but the C library
	StandardCPP          // C++ with the standard library
)

// A File is a source file, with its listing picked out of any prose.
type File struct {
	Path         string
	text         textfile.Text
	post         post
	shape        string // the listing without comments and literals, for searching
	usesGraphics bool
}

// Load reads a source file.
func Load(path string) (*File, error) {
	text, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return parse(path, text)
}

func parse(path string, text textfile.Text) (*File, error) {
	listing, err := findListing(lex(text.Content))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f := &File{Path: path, text: text, post: listing, shape: listing.shape()}
	f.usesGraphics = f.FirstUse("initgraph") > 0
	return f, nil
}

// Options say which program to make of a file.
type Options struct {
	// Unrevised leaves out the functions that a post gives again after its listing.
	Unrevised bool
	// AsIs leaves out the repairs that stand in for Turbo C 2.0's memory layout.
	AsIs bool
}

// A Source is a program that is ready for the compiler.
type Source struct {
	*File
	Code     string
	Language Language
	Repairs  []Applied
	// DelaysPerMove and MoveTime are the pace of a copy of the board listing.
	// Any other program has the listing's count, and no time.
	DelaysPerMove  int
	MoveTime       time.Duration
	windowsConsole bool
}

var (
	standardHeader = regexp.MustCompile(`(?m)^\s*#\s*include\s*<(\w+|bits/.*)>`)
	cppOnly        = regexp.MustCompile(`\bclass\s+\w+\s*[:{]|\w::\w`)
)

// Source prepares the program.
func (f *File) Source(options Options) Source {
	s := Source{File: f, Code: normalize(f.post.program(!options.Unrevised), f.text.Legacy)}
	switch extension := strings.ToLower(filepath.Ext(f.Path)); {
	case standardHeader.MatchString(s.Code):
		s.Language = StandardCPP
	case extension == ".cpp" || extension == ".cc" || extension == ".cxx" || cppOnly.MatchString(f.shape):
		s.Language = TurboCPP
	}
	s.repair(options.AsIs)
	s.DelaysPerMove, s.MoveTime = s.boardPace()
	s.windowsConsole = !s.UsesGraphics() && windowsHeader.MatchString(s.Code)
	return s
}

// Line returns a line of the user's file, counted from 1, without its indentation.
func (f *File) Line(number int) string {
	lines := strings.Split(f.text.Content, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// FirstUse returns the line on which the listing first uses a name, or 0.
func (f *File) FirstUse(name string) int {
	if at := regexp.MustCompile(`\b` + regexp.QuoteMeta(name) + `\b`).FindStringIndex(f.shape); at != nil {
		return lineAt(f.shape, at[0])
	}
	return 0
}

func lineAt(text string, offset int) int { return strings.Count(text[:offset], "\n") + 1 }

// UsesGraphics reports whether the program draws with BGI.
func (f *File) UsesGraphics() bool { return f.usesGraphics }

var windowsHeader = regexp.MustCompile(`(?i)#\s*include\s*[<"]\s*windows\.h`)

// IsWindowsConsole reports whether the program is one for the Windows console.
func (s Source) IsWindowsConsole() bool { return s.windowsConsole }

var unguardedTurn = regexp.MustCompile(`KEYDOWN\s*\(\s*\w+\s*\)\s*\)[\s{]*dir\s*=\s*'[wasd]'\s*;`)

// Game returns the game that the program is a copy of, judging by its looks.
func (s Source) Game() (recording.Game, error) {
	switch {
	case s.UsesGraphics():
		return recording.Board, nil
	case !s.IsWindowsConsole():
		return "", fmt.Errorf("%s is neither game: it does not call initgraph as the board game does, nor include windows.h as the console game does", s.Path)
	case len(unguardedTurn.FindAllString(s.Code, -1)) == 4:
		return recording.ConsoleFirst, nil
	}
	return recording.Console, nil
}

var (
	frameTime = regexp.MustCompile(`\bFrameTime\s*=\s*([1-9]\d{0,4})\s*[;,]`)
	delayCall = regexp.MustCompile(`\bdelay\s*\(\s*(\d{1,5})\s*\)`)
)

func (s Source) boardPace() (delays int, moveTime time.Duration) {
	count := frameTime.FindStringSubmatch(s.Code)
	if count == nil || s.FirstUse("PlayGame") == 0 {
		return game.FrameTime, 0
	}
	delays, _ = strconv.Atoi(count[1])
	if each := delayCall.FindAllStringSubmatch(s.Code, -1); len(each) == 1 {
		ms, _ := strconv.Atoi(each[0][1])
		moveTime = time.Duration(delays*ms) * time.Millisecond
	}
	return delays, moveTime
}
