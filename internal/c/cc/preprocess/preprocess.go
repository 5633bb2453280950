// Package preprocess obeys a source's directives and expands its macros.
package preprocess

import (
	"maps"
	"slices"

	"bgisnake/internal/c/cc/types"
	"bgisnake/internal/c/token"
)

// The limits, past which a source is refused.
const (
	// MaxNesting is for macros within macros, and for parentheses in an #if.
	MaxNesting = 256
	// MaxIncludeDepth is for headers within headers.
	MaxIncludeDepth = 32
	// MaxTokens is how many tokens macros and headers may add to one source.
	MaxTokens = 2_000_000
)

// Options are what a source is given.
type Options struct {
	// Header returns the text of a header, whose name is in lower case and has forward slashes.
	Header func(name string) (text string, ok bool)
	// Prelude has directives to obey first.
	Prelude string
	// Model has the types that an #if computes in.
	Model *types.Model
	// LongestName, unless it is 0, is how many characters of a name count.
	LongestName int
	// QuotesExpanded makes # expand the macros in its argument, as in Turbo C 2.0.
	QuotesExpanded bool
	// GuardsHeaders keeps the program's macros from changing the text of the library's headers.
	GuardsHeaders bool
}

// An Output is a preprocessed source.
type Output struct {
	// Tokens end with an EOF.
	Tokens []token.Token
	// Pragmas has the tokens of each #pragma after that word.
	Pragmas [][]token.Token
	// Macros are the names of those that are defined in the end.
	Macros []string
	// LineComments are the places of the // comments.
	LineComments []token.Pos
}

type preprocessor struct {
	Options
	Output
	files      []*file // the innermost last
	conditions []condition
	macros     map[string]*macro

	pending []pendingToken // to be read before the file's, the next one last
	nesting int
	added   int // tokens
}

// A file is a source or a header that is being read.
type file struct {
	*token.Scanner
	midLine    bool
	conditions int // that were open at its start
}

// Run preprocesses a source.
func Run(name, text string, options Options) (Output, *token.Error) {
	p := &preprocessor{Options: options, macros: map[string]*macro{}}
	err := token.Catch(func() {
		p.open(name, text)
		p.open("<built-in>", options.Prelude)
		for {
			t := p.nextExpanded()
			p.Tokens = append(p.Tokens, t)
			if t.Kind == token.EOF {
				return
			}
		}
	})
	p.Macros = slices.Collect(maps.Keys(p.macros))
	return p.Output, err
}

func (p *preprocessor) open(name, text string) {
	scanner := token.NewScanner(name, text)
	if len(p.files) == 0 {
		scanner.OnLineComment = p.noteLineComment
	}
	p.files = append(p.files, &file{Scanner: scanner, conditions: len(p.conditions)})
}

func (p *preprocessor) noteLineComment(pos token.Pos) {
	if !p.skipping() {
		p.LineComments = append(p.LineComments, pos)
	}
}

func (p *preprocessor) file() *file { return p.files[len(p.files)-1] }

// nextInFile returns the next token that is neither in a directive nor skipped.
func (p *preprocessor) nextInFile() token.Token {
	for {
		f := p.file()
		t := p.scan(f)
		startsLine := !f.midLine
		f.midLine = t.Kind != token.Newline
		if len(p.files) > 1 {
			p.count(1, t.Pos)
		}
		switch {
		case t.Kind == token.Newline:
		case t.Kind == token.EOF:
			p.requireConditionsClosed(f)
			if len(p.files) == 1 {
				return t
			}
			p.files = p.files[:len(p.files)-1]
		case startsLine && t.Is("#"):
			p.directive(t, p.restOfLine())
		case !p.skipping():
			t.SpaceBefore = t.SpaceBefore || startsLine
			return t
		}
	}
}

func (p *preprocessor) scan(f *file) token.Token {
	t := f.Next()
	if t.Kind == token.Name && p.LongestName > 0 && len(t.Text) > p.LongestName {
		t.Text = t.Text[:p.LongestName]
	}
	return t
}

func (p *preprocessor) restOfLine() (line []token.Token) {
	f := p.file()
	for t := p.scan(f); t.Kind != token.Newline && t.Kind != token.EOF; t = p.scan(f) {
		line = append(line, t)
	}
	f.midLine = false
	if len(p.files) > 1 && len(line) > 0 {
		p.count(len(line), line[0].Pos)
	}
	return line
}

// count bounds the work that a small source can cause.
func (p *preprocessor) count(tokens int, pos token.Pos) {
	p.added += tokens
	if p.added > MaxTokens {
		token.Fail(pos, "macros and headers add more than the limit of %d tokens", MaxTokens)
	}
}
