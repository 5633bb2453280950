package token

import "strings"

// A Scanner splits a source into tokens. Its text is bytes, with \n at the end of each line.
type Scanner struct {
	// OnLineComment, if not nil, is told of each // comment.
	OnLineComment func(Pos)

	text    string // with continued lines joined
	joins   []int  // the offsets ahead at which lines were joined
	offset  int
	file    string
	line    int32
	lineAt  int // the offset at which that line begins
	counted int // the offset up to which lines have been counted
}

// NewScanner returns a scanner at the start of a file.
func NewScanner(file, text string) *Scanner {
	s := &Scanner{file: file, line: 1}
	var joined strings.Builder
	for part := range strings.SplitSeq(text, "\\\n") {
		joined.WriteString(part)
		s.joins = append(s.joins, joined.Len())
	}
	s.text, s.joins = joined.String(), s.joins[:len(s.joins)-1]
	return s
}

// SetLine gives the line that is about to be scanned another file and number.
func (s *Scanner) SetLine(file string, line int32) {
	s.pos()
	s.file, s.line = file, line
}

// pos returns the place of the next byte.
func (s *Scanner) pos() Pos {
	for ; s.counted < s.offset; s.counted++ {
		if s.text[s.counted] == '\n' {
			s.line, s.lineAt = s.line+1, s.counted+1
		}
	}
	for len(s.joins) > 0 && s.joins[0] <= s.offset {
		s.line, s.lineAt = s.line+1, max(s.lineAt, s.joins[0])
		s.joins = s.joins[1:]
	}
	return Pos{s.file, s.line, int32(s.offset - s.lineAt + 1)}
}

// Next returns the next token. It calls [Fail] for a comment that never ends.
func (s *Scanner) Next() Token {
	spaceBefore := s.skipSpace()
	pos, rest := s.pos(), s.text[s.offset:]
	kind, length := measure(rest)
	s.offset += length
	return Token{Kind: kind, SpaceBefore: spaceBefore, Text: rest[:length], Pos: pos}
}

func (s *Scanner) skipSpace() (skipped bool) {
	start := s.offset
	for {
		rest := s.text[s.offset:]
		switch {
		case rest != "" && strings.IndexByte(" \t\r\f\v", rest[0]) >= 0:
			s.offset++
		case strings.HasPrefix(rest, "/*"):
			length := strings.Index(rest[2:], "*/")
			if length < 0 {
				Fail(s.pos(), "this comment never ends")
			}
			s.offset += length + len("/**/")
		case strings.HasPrefix(rest, "//"):
			if s.OnLineComment != nil {
				s.OnLineComment(s.pos())
			}
			s.offset += lineLength(rest)
		default:
			return s.offset > start
		}
	}
}

func lineLength(text string) int {
	end := strings.IndexByte(text, '\n')
	if end >= 0 {
		return end
	}
	return len(text)
}

// measure returns the kind and the length of the token that a text starts with.
func measure(text string) (Kind, int) {
	switch {
	case text == "":
		return EOF, 0
	case text[0] == '\n':
		return Newline, 1
	case isLetter(text[0]):
		return Name, wordEnd(text, 0)
	case isDigit(text[0]), len(text) > 1 && text[0] == '.' && isDigit(text[1]):
		return Number, numberEnd(text)
	case text[0] == '"':
		return measureLiteral(String, text)
	case text[0] == '\'':
		return measureLiteral(Char, text)
	}
	for length := min(len(text), longestPunctuator); length > 0; length-- {
		if punctuators[text[:length]] {
			return Punct, length
		}
	}
	return Invalid, 1
}

const longestPunctuator = 3

var punctuators = SetOf(`... <<= >>= -> ++ -- << >> <= >= == != && || += -= *= /= %= &= ^= |= ## ::
	( ) [ ] { } . , ; : ? # + - * / % & | ^ ~ ! < > =`)

// SetOf returns the words of a text as a set.
func SetOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func isLetter(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || c == '_' || c == '$'
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func wordEnd(text string, at int) int {
	for at < len(text) && (isLetter(text[at]) || isDigit(text[at])) {
		at++
	}
	return at
}

// numberEnd follows Turbo C, for which 0x1E+1 is a sum.
func numberEnd(text string) int {
	end := wordEnd(text, 0)
	if hasHexPrefix(text) {
		return end
	}
	if end < len(text) && text[end] == '.' {
		end = wordEnd(text, end+1)
	}
	endsInExponent := text[end-1] == 'e' || text[end-1] == 'E'
	if endsInExponent && end < len(text) && (text[end] == '+' || text[end] == '-') {
		end = wordEnd(text, end+1)
	}
	return end
}

func hasHexPrefix(text string) bool {
	return strings.HasPrefix(text, "0x") || strings.HasPrefix(text, "0X")
}

func measureLiteral(kind Kind, text string) (Kind, int) {
	for i := 1; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case text[0]:
			return kind, i + 1
		case '\\':
			i++
		}
	}
	return Invalid, lineLength(text)
}
