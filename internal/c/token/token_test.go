package token

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func scanAll(text string) (tokens []Token, err *Error) {
	err = Catch(func() {
		s := NewScanner("a.c", text)
		for t := s.Next(); t.Kind != EOF; t = s.Next() {
			if t.Kind != Newline {
				tokens = append(tokens, t)
			}
		}
	})
	return tokens, err
}

func TestScanning(t *testing.T) {
	for text, want := range map[string]string{
		"a+++b>>=.5e-3f":            "a|++|+|b|>>=|.5e-3f",
		"0x1E+1 1.e+2 1..2":         "0x1E|+|1|1.e+2|1.|.2",
		`"a\"b"'\''x$`:              `"a\"b"|'\''|x$`,
		"a/* // */b// /*\nc":        "a|b|c",
		"\"http:\\\n//x\" lo\\\nng": `"http://x"|long`,
		"don't\nstop":               "don|'t|stop",
	} {
		tokens, err := scanAll(text)
		var words []string
		for _, token := range tokens {
			words = append(words, token.Text)
		}
		if got := strings.Join(words, "|"); got != want || err != nil {
			t.Errorf("%q: got %s, want %s; %v", text, got, want, err)
		}
	}
}

func TestPlacesFollowCommentsAndContinuedLines(t *testing.T) {
	tokens, _ := scanAll("a /*\n*/ b \\\n  c\n\td")
	var places []string
	for _, token := range tokens {
		places = append(places, token.Pos.String())
	}
	if want := []string{"a.c:1:1", "a.c:2:4", "a.c:3:3", "a.c:4:2"}; !slices.Equal(places, want) {
		t.Errorf("got %v, want %v", places, want)
	}
}

// valueOf returns the value of a text's first token, or its error.
func valueOf(text string) (value string) {
	err := Catch(func() {
		switch t := NewScanner("a.c", text).Next(); {
		case t.Kind == Number && !t.IsFloat():
			value = fmt.Sprint(t.Integer())
		case t.Kind == Char:
			value = fmt.Sprint(t.CharValue())
		case t.Kind == String:
			value = fmt.Sprintf("%q", t.Unquote(StandardOctalDigits))
		}
	})
	if err != nil {
		return err.Message
	}
	return value
}

func TestLiterals(t *testing.T) {
	for text, want := range map[string]string{
		"017":             "{15 false false false}",
		"0XfFuL":          "{255 false true true}",
		"4294967297":      "{1 true false false}",
		"09":              "'09' starts with 0 and so is octal, but has the digit 9",
		"12ab":            "'12ab' is not a number",
		"0x":              "'0x' is not a number",
		`'\xff'`:          "-1",
		`'ab'`:            "25185",
		`'abc'`:           "a character constant has one or two characters; for text, use double quotes",
		`"\1011\x41\q\n"`: `"A1Aq\n"`,
		`"\x414"`:         `the escape \x414 is too large for a char`,
		"/* x":            "this comment never ends",
	} {
		if got := valueOf(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSuggestions(t *testing.T) {
	names := []string{"PutCell", "PutCells", "score", "x", "__private"}
	for unknown, want := range map[string]string{
		"PutCel": "PutCell", "putcell": "PutCell", "socre": "score", "X": "x", "y": "", "speed": "", "_private": "",
	} {
		if want != "" {
			want = "; did you mean '" + want + "'?"
		}
		if got := Suggest(unknown, slices.Values(names)); got != want {
			t.Errorf("%s: got %q, want %q", unknown, got, want)
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add("a = '\\x4' + 0x1e+1 /* */ \"b\\\n\" // c")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, _ := scanAll(text)
		for _, token := range tokens {
			valueOf(token.Text)
			if token.Text == "" || token.Pos.Column < 1 {
				t.Fatalf("got %+v", token)
			}
		}
	})
}
