package source

import (
	"iter"
	"strconv"
	"strings"
)

// index makes the code of the lines, and what searches in it need.
func (p *Program) index() {
	p.Code = joinCode(p.lines)
	shape := []byte(p.Code)
	for start, end := range literals(p.Code) {
		for i := start + 1; i < end-1; i++ {
			if shape[i] != '\n' {
				shape[i] = ' '
			}
		}
	}
	p.shape = string(shape)

	p.firstUse = map[string]int{}
	offset := 0
	for _, l := range p.lines {
		if l.location != (Location{}) {
			p.indexWords(offset, offset+len(l.code))
		}
		offset += len(l.code) + 1
	}
}

func (p *Program) indexWords(start, end int) {
	for start < end {
		word := p.shape[start : start+wordLength(p.shape[start:end])]
		_, seen := p.firstUse[word]
		if !seen && word != "" {
			p.firstUse[word] = start
		}
		start += max(len(word), 1)
	}
}

// wordLength returns how many letters, digits and underscores a text starts with.
func wordLength(text string) int {
	for i := range len(text) {
		b := text[i]
		inWord := b == '_' || '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z'
		if !inWord {
			return i
		}
	}
	return len(text)
}

// literals yields where each literal of some code starts and ends, with its quotes.
// One that is not closed on its line is passed over.
func literals(code string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		var quote byte
		start := 0
		for i := 0; i < len(code); i++ {
			b := code[i]
			switch {
			case quote == 0 && (b == '"' || b == '\''):
				quote, start = b, i
			case quote == 0:
			case b == '\\':
				i++
			case b == '\n':
				quote = 0
			case b == quote:
				quote = 0
				if !yield(start, i+1) {
					return
				}
			}
		}
	}
}

// Shape returns the code with its literals blanked, so that it is safe to search. Offsets stay.
func (p *Program) Shape() string { return p.shape }

// Uses reports whether the code has any of the names.
func (p *Program) Uses(names ...string) bool { return p.firstOffset(names) >= 0 }

// UsesGraphics reports whether the program draws with BGI.
func (p *Program) UsesGraphics() bool { return p.Uses("initgraph") }

// FirstUse returns where the code first has any of the names.
func (p *Program) FirstUse(names ...string) Location {
	offset := p.firstOffset(names)
	if offset < 0 {
		return Location{}
	}
	return p.LocationOf(offset)
}

func (p *Program) firstOffset(names []string) int {
	first := -1
	for _, name := range names {
		offset, found := p.firstUse[name]
		if wordLength(name) < len(name) { // such as Snake::move
			offset = strings.Index(p.shape, name)
			found = offset >= 0
		}
		if found && (first < 0 || offset < first) {
			first = offset
		}
	}
	return first
}

// Literals returns the values of the code's strings, and then of its character constants.
func (p *Program) Literals() (texts []string, chars []byte) {
	for start, end := range literals(p.Code) {
		quote := p.Code[start]
		var value []byte
		for rest := p.Code[start+1 : end-1]; rest != ""; {
			char, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil { // C drops a backslash that means nothing
				char, tail = rune(rest[min(1, len(rest)-1)]), rest[min(2, len(rest)):]
			}
			value, rest = append(value, byte(char)), tail
		}
		if quote == '"' {
			texts = append(texts, string(value))
		} else if len(value) == 1 {
			chars = append(chars, value[0])
		}
	}
	return texts, chars
}

// Decode returns bytes that the program has printed as its author typed them.
func (p *Program) Decode(text string) string {
	decoded, _ := p.Encoding.NewDecoder().String(text) // these decoders replace bad bytes and never fail
	return decoded
}
