// Package dialect rewrites what Borland's compilers let pass into what gcc and
// clang take, and pads what DOS programs overran without harm. Every line keeps its number.
package dialect

import (
	"fmt"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
)

// A Translation is a unit as today's compilers get it.
type Translation struct {
	Code string
	// Own has the names that the unit gives to its own functions, or uses for something other than a call.
	Own map[string]bool
}

// Translate rewrites one of [source.Program.CodeUnits]. Standard C++ needs next to nothing.
func Translate(p *source.Program, code source.Unit) Translation {
	u, balanced := scan(code.Bytes)
	own := map[string]bool{}
	if balanced {
		functions := u.functions()
		for i := range u.tokens {
			if u.at(i+1) != "(" {
				own[u.at(i)] = true
			}
		}
		for _, f := range functions {
			if f.body >= 0 && f.class == "" {
				own[u.at(f.name)] = true
			}
		}
		u.rewrite(p.LanguageOf(code), p.Platform, functions)
	}
	start := fmt.Sprintf("#line 1 %q\n", source.PartName(code.Part))
	return Translation{u.prologue.String() + start + u.edited() + u.epilogue.String(), own}
}

func (u *unit) rewrite(language source.Language, target platform.Platform, functions []function) {
	if language == source.C {
		u.allowEarlyCalls(functions)
		u.declarePointerResults(functions)
		u.dropUnsizedParameters(functions)
	} else {
		u.typeFunctions(functions)
		u.hoistLoopVariables()
	}
	if language == source.StandardCPP {
		return
	}
	u.freeKeywords(language)
	u.mendStrings()
	u.padLocalArrays(functions)
	u.giveStrayPointersRoom()
	if target != platform.WindowsConsole {
		u.makeEnumsInts(language)
	}
	exitIsLenient := language == source.C && !u.defines(functions, "exit")
	for i := range u.tokens {
		switch {
		case exitIsLenient && u.isEmptyCall(i, "exit"):
			u.insert(i+2, "0")
		case u.at(i) == ":" && u.at(i+1) == "}" && !u.is(i-1, "public private protected"): // a label with no statement
			u.insert(i+1, ";")
		case u.at(i) == "(" && u.isName(i-1) && u.is(i-2, "; { } ) else"):
			u.drawRandomsLastFirst(i)
		case u.isName(i) && u.is(i-1, "; { } ) else") && u.at(i+1) == "=" && u.at(i+2) == u.at(i):
			u.countAfterAssigning(i)
		case u.at(i) == "rand" && u.at(i+3) == "*" && target != platform.WindowsConsole:
			u.overflowRandom(i)
		case u.at(i) == "delete" && u.at(i+1) == "[" && language != source.C:
			for size := i + 2; size < u.tokens[i+1].partner; size++ {
				u.replace(size, "")
			}
		}
	}
}

func (u *unit) isEmptyCall(i int, name string) bool {
	return u.at(i) == name && u.at(i+1) == "(" && u.at(i+2) == ")" && !u.is(i-1, "void int . -> ::")
}

func (u *unit) defines(functions []function, name string) bool {
	for _, f := range functions {
		if u.at(f.name) == name && f.body >= 0 {
			return true
		}
	}
	return false
}

// freeKeywords renames the words that were not yet reserved, where the program has made them its own.
func (u *unit) freeKeywords(language source.Language) {
	newer := "restrict typeof"
	if language != source.C {
		newer = "bool true false wchar_t namespace using explicit export mutable typename typeid typeof try catch throw and or not xor compl"
	}
	renamed := map[string]bool{}
	for i, t := range u.tokens {
		enumerator := u.at(t.parent) == "{" && (u.at(t.parent-1) == "enum" || u.at(t.parent-2) == "enum") && u.is(i-1, "{ ,")
		declared := u.is(i-1, basicTypes+" enum struct class") || u.at(i-1) == "}" && u.at(i+1) == ";" || enumerator ||
			!u.is(i, "bool true false") && u.is(i+1, "= ; , [")
		if declared && u.is(i, newer) && !renamed[t.text] && !u.macros[t.text] {
			renamed[t.text] = true
			fmt.Fprintf(&u.prologue, "#define %s __bgi_%[1]s\n", t.text)
		}
	}
}

// makeEnumsInts lets an enum be used before its definition, be counted up, and take any number.
func (u *unit) makeEnumsInts(language source.Language) {
	types := u.namesUsedAsTypes()
	for _, i := range u.uses["enum"] {
		open := i + 1
		if u.isName(open) {
			open++
		}
		if u.at(open) != "{" {
			u.replace(i, "int")
			u.replace(i+1, "")
			continue
		}
		end := u.after(open)
		if language == source.C || end >= len(u.tokens) {
			continue
		}
		rest := ";"
		if open > i+1 {
			u.replace(i+1, "")
			if types[u.at(i+1)] {
				rest += " typedef int " + u.at(i+1) + ";"
			}
		}
		if u.is(i-1, "typedef static const") {
			u.replace(i-1, "")
			rest += " " + u.at(i-1)
		}
		if u.at(end) != ";" {
			rest += " int"
		}
		u.insert(end, rest)
	}
}

func (u *unit) namesUsedAsTypes() map[string]bool {
	types := map[string]bool{}
	for i := range u.tokens {
		startsDeclaration := u.isName(i+1) || u.at(i+1) == "(" || u.is(i+1, "* & ) ,") && u.is(i-1, "( , ; { }")
		if startsDeclaration && u.at(i-1) != "enum" {
			types[u.at(i)] = true
		}
	}
	return types
}
