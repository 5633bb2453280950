package dialect

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// slack is how far a buffer may be overrun.
const slack = 32

var escape = regexp.MustCompile(`\\(?:x[[:xdigit:]]|.)`)

// mendStrings drops the backslashes that meant nothing then, as in "C:\Users". A
// string that a pointer starts with becomes one of its own, since programs write into it.
func (u *unit) mendStrings() {
	for i, t := range u.tokens {
		if t.text[0] != '"' || len(t.text) < 2 {
			continue
		}
		text := escape.ReplaceAllStringFunc(t.text, func(e string) string {
			if len(e) == 2 && strings.Contains("uUxeE", e[1:]) {
				return e[1:]
			}
			return e
		})
		if u.at(i-1) == "=" && u.at(i-3) == "*" && u.is(i+1, "; ,") {
			text += fmt.Sprintf(`"%s" "%d"`, strings.Repeat(`\0`, slack), i)
		}
		u.replace(i, text)
	}
}

// padLocalArrays keeps a small overrun off the return address. An array whose size the program asks for stays as it is.
func (u *unit) padLocalArrays(functions []function) {
	measured := map[string]bool{}
	for i := range u.tokens {
		if u.at(i) == "sizeof" {
			measured[u.at(i+1)], measured[u.at(i+2)] = true, true
		}
	}
	for _, f := range functions {
		for i := f.body + 1; f.body >= 0 && i < u.tokens[f.body].partner; i++ {
			if !u.declaresVariables(i) || !u.is(i, basicTypes) || u.is(i+1, basicTypes) || u.at(i-1) == "new" {
				continue
			}
			for ; i < len(u.tokens) && !u.is(i, "; }"); i = u.after(i) {
				if u.at(i) == "[" && u.at(i+1) != "]" && (u.is(i-2, basicTypes) || u.at(i-2) == ",") && u.at(i-3) != "new" && !measured[u.at(i-1)] {
					u.insert(i+1, "(")
					u.insert(u.tokens[i].partner, fmt.Sprint(") +", slack))
				}
			}
		}
	}
}

// giveStrayPointersRoom finds each char pointer that the program never sets. Under DOS
// it pointed somewhere, and programs use that place as a buffer.
func (u *unit) giveStrayPointersRoom() {
	const room = 256
	set := map[string]bool{}
	for i, t := range u.tokens {
		set[t.text] = set[t.text] || u.at(i+1) == "=" && u.at(i-1) != "*" || u.at(i-1) == "&" || u.is(i+1, "== !=")
	}
	u.prologue.WriteString("__BGI_C char __bgi_null_area[];\n")
	done := 0
	for _, i := range u.uses["char"] {
		if i < done || !u.declaresVariables(i) || u.is(i-1, "typedef extern") || u.is(i-2, "typedef extern") {
			continue
		}
		for ; i < len(u.tokens) && !u.is(i, "; { }"); i = u.after(i) {
			done = i + 1
			if u.at(i) == "*" && u.is(i-1, "char ,") && u.is(i+2, ", ;") && !set[u.at(i+1)] && !u.inOldParameters(i) {
				if u.tokens[i].parent >= 0 {
					u.insert(i+2, fmt.Sprintf(`= (char *)"%s" "%d"`, strings.Repeat(`\0`, room), i))
				} else {
					u.insert(i+2, "= __bgi_null_area")
				}
			}
		}
	}
}

// declaresVariables reports whether a token stands in a block or at the top, and not among members or parameters.
func (u *unit) declaresVariables(i int) bool {
	parent := u.tokens[i].parent
	return parent < 0 || u.at(parent) == "{" && u.is(parent-1, ") ; { } else do const")
}

// inOldParameters reports whether a token stands between a function's head and its body.
func (u *unit) inOldParameters(i int) bool {
	body := u.nextBrace[i]
	return u.tokens[i].parent < 0 && u.at(body) == "{" && u.at(body-1) == ";"
}

// overflowRandom takes "rand() * N". It is the one product that is sure to pass 16 bits, and programs live on its sign.
func (u *unit) overflowRandom(rand int) {
	_, err := strconv.ParseInt(u.at(rand+4), 10, 16)
	widened := u.at(rand-1) == ")" && u.at(rand-2) != "int" || u.is(rand-1, "* / %") || u.at(rand+5) == "."
	if err == nil && !widened && rand+5 < len(u.tokens) {
		u.insert(rand, "(short)(")
		u.insert(rand+5, ")")
	}
}
