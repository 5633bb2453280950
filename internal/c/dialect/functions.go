package dialect

import (
	"fmt"
	"slices"
	"strings"
)

// A function is a definition or a declaration outside all functions. Its fields are tokens.
type function struct {
	start, name int
	body        int    // its opening brace, or -1
	class       string // whose braces it stands in
}

// functions lists those of the file and of its classes.
func (u *unit) functions() []function { return u.appendFunctions(nil, 0, len(u.tokens), "") }

func (u *unit) appendFunctions(found []function, first, end int, class string) []function {
	start, initializer := first, false
	classWord := -1 // the last class, struct or union
	for i := first; i < end; i = u.after(i) {
		switch {
		case u.at(i) == ";" || u.at(i) == ":" && u.is(i-1, "public private protected"):
			start, initializer = i+1, false
		case u.at(i) == "=":
			initializer = initializer || u.at(i-1) != "operator"
		case initializer:
		case u.is(i, "class struct union"):
			classWord = i
		case u.at(i) == "{" && classWord >= start:
			found = u.appendFunctions(found, i+1, u.tokens[i].partner, u.at(classWord+1))
		case u.at(i) == "(" && i > start:
			f := function{start, i - 1, u.bodyAfter(u.after(i), end), class}
			if u.isName(f.name) && u.at(i+1) != "*" {
				found = append(found, f)
			}
			if f.body >= 0 {
				i, start = f.body, u.after(f.body)
			}
		}
	}
	return found
}

// bodyAfter finds the body behind a list of parameters, past initializers or old-style declarations.
func (u *unit) bodyAfter(i, end int) int {
	if u.at(i) == "const" && u.is(i+1, "; = {") {
		i++
	}
	if u.at(i) != "{" && u.at(i) != ":" && !u.isName(i) {
		return -1
	}
	if u.nextBrace[i] >= end {
		return -1
	}
	return u.nextBrace[i]
}

const specifiers = "static inline virtual friend extern far near huge cdecl pascal"

// typeFunctions gives C++ the int that old C++ took for granted, and makes main return one.
func (u *unit) typeFunctions(functions []function) {
	start, typeStart := -1, -1 // of the last declaration, which may have many functions
	for _, f := range functions {
		name, first, class := u.at(f.name), f.name, f.class
		if u.at(f.name-1) == "::" {
			first, class = f.name-2, u.at(f.name-2)
			if class == f.class { // a member named in full inside its own class
				u.replace(first, "")
				u.replace(first+1, "")
			}
		}
		if f.start != start {
			start, typeStart = f.start, f.start
		}
		for typeStart < first && u.is(typeStart, specifiers) {
			typeStart++
		}
		switch {
		case name == "main" && class == "" && u.at(typeStart) == "void":
			u.replace(typeStart, "int")
		case typeStart == first && name != class && !u.macros[name] && name != "operator":
			u.insert(first, "int")
		}
	}
	for i := range u.tokens {
		if u.is(i, "const static register") && !u.isName(i-1) && u.at(i-1) != "*" && u.isName(i+1) && u.is(i+2, "= ;") && !u.is(i+1, basicTypes) {
			u.insert(i+1, "int")
		}
	}
}

// allowEarlyCalls lets C call a function that has not been declared yet, whatever its
// definition then says. Such calls go through a pointer, which has no prototype to conflict.
func (u *unit) allowEarlyCalls(functions []function) {
	declared := map[string]bool{}
	for _, f := range functions {
		name := u.at(f.name)
		wasDeclared := declared[name]
		declared[name] = true
		if f.body < 0 || name == "main" || u.macros[name] || wasDeclared {
			continue
		}
		var calls []int
		for _, i := range u.uses[name] {
			if i >= f.start || u.at(i+1) != "(" || u.is(i-1, ". ->") {
				continue
			}
			if u.is(i-1, basicTypes) { // declared inside a function
				calls = nil
				break
			}
			calls = append(calls, i)
		}
		for _, i := range calls {
			u.replace(i, "__bgi_early_"+name)
		}
		if len(calls) > 0 {
			result := "int"
			if u.at(f.name-1) == "*" {
				result = "void *"
			} else if u.is(f.name-1, "char long float double") {
				result = u.at(f.name - 1)
			}
			pointer := fmt.Sprintf("static %s (*__bgi_early_%s)()", result, name)
			u.prologue.WriteString(pointer + ";\n")
			fmt.Fprintf(&u.epilogue, "%s = (%s (*)())%s;\n", pointer, result, name)
		}
	}
}

// pointerResults are the library's functions that a C program may call with no header,
// since under DOS a pointer fitted into the int that C then assumes.
var pointerResults = map[string]string{
	"char *":              "itoa ltoa ultoa gcvt strupr strlwr strrev strset strnset strdup strtok gets fgets cgets getpass ctime asctime getenv",
	"void *":              "malloc calloc realloc farmalloc farcalloc",
	"struct __bgi_file *": "fopen",
	"long ":               "biostime",
}

func (u *unit) declarePointerResults(functions []function) {
	for result, names := range pointerResults {
		for name := range strings.FieldsSeq(names) {
			uses := u.uses[name]
			isOnlyCalled := len(uses) > 0 && !slices.ContainsFunc(uses, func(i int) bool { return u.at(i+1) != "(" })
			isDeclared := slices.ContainsFunc(functions, func(f function) bool { return u.at(f.name) == name })
			if isOnlyCalled && !isDeclared && !u.macros[name] {
				u.prologue.WriteString(result + name + "();\n")
			}
		}
	}
}

// dropUnsizedParameters empties a prototype that has a parameter such as int[][].
func (u *unit) dropUnsizedParameters(functions []function) {
	for _, f := range functions {
		end := u.tokens[f.name+1].partner
		if list := u.code[u.tokens[f.name+1].offset:u.tokens[end].offset]; f.body < 0 && strings.Contains(strings.ReplaceAll(list, " ", ""), "[][]") {
			for i := f.name + 2; i < end; i++ {
				u.replace(i, "")
			}
		}
	}
}

// drawRandomsLastFirst takes a call that stands as a statement, by its opening bracket. Turbo C
// works out arguments from the last to the first, and clang does not, which shows where they are random.
func (u *unit) drawRandomsLastFirst(open int) {
	end := u.tokens[open].partner
	if u.at(end+1) != ";" || u.is(open-1, "return while if for switch") || u.macros[u.at(open-1)] {
		return
	}
	var random [][2]int // the first token of each such argument, and the one after its last
	for first, i := open+1, open+1; i <= end; i = u.after(i) {
		if u.at(i) == "," || i == end {
			if slices.ContainsFunc(u.tokens[first:i], func(t token) bool { return t.text == "rand" || t.text == "random" }) {
				random = append(random, [2]int{first, i})
			}
			first = i + 1
		}
	}
	if len(random) < 2 {
		return
	}
	var ahead strings.Builder
	for _, argument := range slices.Backward(random) {
		name := fmt.Sprint("__bgi_argument", argument[0])
		text := strings.ReplaceAll(u.code[u.tokens[argument[0]].offset:u.tokens[argument[1]].offset], "\n", " ")
		fmt.Fprintf(&ahead, " __typeof__(%s) %s = %[1]s;", text, name)
		for i := argument[0]; i < argument[1]; i++ {
			u.replace(i, name)
			name = ""
		}
	}
	u.insert(open-1, "({"+ahead.String())
	u.insert(end+1, "; })")
}
