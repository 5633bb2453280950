package source

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// macros knows what the macro of a line such as "#include NAME" may stand for.
//
// It works out no condition. If there are several definitions, each gets a mark, which is a macro
// of our own defined beside it, and the compiler chooses among the headers by the marks.
type macros struct {
	definitions map[string][]definition // those that may hold, by name
	marked      map[int]bool            // by index in the program's lines
}

// A definition gives a macro the name of a header or of another macro.
type definition struct {
	value string
	index int // in the program's lines
}

func newMacros() macros { return macros{map[string][]definition{}, map[int]bool{}} }

func (m macros) isDefined(name string) bool { return len(m.definitions[name]) > 0 }

var headerOrMacro = regexp.MustCompile(`^("[^"]+"|<[^>]+>|[a-zA-Z_]\w*)$`)

// follow takes each line of the unit in turn, with the index that it will have.
func (m macros) follow(l line, index int, isConditional bool) {
	directive, rest := splitDirective(strings.TrimSpace(l.code))
	if directive != "define" && directive != "undef" {
		return
	}
	name := rest[:wordLength(rest)]
	if !isConditional {
		delete(m.definitions, name)
	}
	value := strings.TrimSpace(rest[len(name):])
	if headerOrMacro.MatchString(value) {
		m.definitions[name] = append(m.definitions[name], definition{value, index})
	}
}

func markAt(index int) string { return fmt.Sprint("_BGISNAKE_MARK_", index) }

func ownDirective(text string) line { return line{text: text, code: text, shape: text} }

// addMarks returns the program's lines with the marks that are tested.
func (m macros) addMarks(lines []line) []line {
	if len(m.marked) == 0 {
		return lines
	}
	var marked []line
	copied := 0
	for _, index := range slices.Sorted(maps.Keys(m.marked)) {
		marked = append(marked, lines[copied:index]...)
		marked = append(marked, ownDirective("#define "+markAt(index)), lineDirective(lines[index].location))
		copied = index
	}
	return append(marked, lines[copied:]...)
}

// includeByMacro adds what a directive includes by way of a macro. expanding are the macros that have led to it.
func (in *includer) includeByMacro(macro string, directive line, expanding []string) error {
	expanding = append(expanding, macro)
	definitions := in.macros.definitions[macro]
	if len(definitions) == 1 {
		return in.includeValue(definitions[0].value, directive, expanding)
	}
	location := directive.location
	test := "#if"
	for _, d := range slices.Backward(definitions) { // the last that the compiler has met holds
		in.macros.marked[d.index] = true
		in.addOwn(ownDirective(fmt.Sprintf("%s defined(%s)", test, markAt(d.index))), lineDirective(location))
		if err := in.includeValue(d.value, directive, expanding); err != nil {
			return err
		}
		test = "#elif"
	}
	in.addOwn(ownDirective("#else"), lineDirective(location), directive, ownDirective("#endif"))
	in.addOwn(lineDirective(Location{location.Part, location.Line + 1}))
	return nil
}

// includeValue leaves the directive to the compiler, unless the value leads to a local header.
func (in *includer) includeValue(value string, directive line, expanding []string) error {
	if err := in.countInclusion(directive.location, 0); err != nil {
		return err
	}
	if in.macros.isDefined(value) && !slices.Contains(expanding, value) {
		return in.includeByMacro(value, directive, expanding)
	}
	expanded := ownDirective("#include " + value)
	expanded.location = directive.location
	expanded.readInclude()
	if path, isLocal := in.find(expanded); isLocal {
		return in.include(path, expanded)
	}
	in.addOwn(directive)
	return nil
}

// addOwn adds lines as they are.
func (in *includer) addOwn(lines ...line) {
	for _, l := range lines {
		in.guards.follow(l)
	}
	in.program.lines = append(in.program.lines, lines...)
}
