package native

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"bgisnake/internal/c/source"
)

var (
	// The linkers of GNU, LLVM and Apple.
	undefinedName = regexp.MustCompile("undefined reference to .([^'(]+)|undefined symbol: ([^(\\s]+)|" +
		"\"_(\\w+)\", referenced from")
	duplicateName  = regexp.MustCompile(`multiple definition of .([^'(]+)|duplicate symbol(?:: | '_)([^'(\s]+)`)
	compileError   = regexp.MustCompile(`^(.*?):\d+:(?:\d+:)? (?:fatal )?error: (.*)`)
	missingHeader  = regexp.MustCompile(`^(\S+): No such file or directory|^'(\S+)' file not found`)
	undeclaredName = regexp.MustCompile(`^'(\w+)' was not declared|^use of undeclared identifier '(\w+)'`)
)

func lacks(name string) string {
	return "bgisnake lacks " + name + ", and the program does not define it"
}

// explainFailure turns a compiler's output into complaints about lines of the user's file.
func explainFailure(program *source.Program, output string, fallback error) error {
	failure := &source.BuildError{}
	lines := strings.Split(strings.ReplaceAll(output, "__bgi_", ""), "\n")
	for i, line := range lines {
		if failure.Full() {
			break
		}
		if match := undefinedName.FindStringSubmatch(line); match != nil {
			name := strings.Join(match[1:], "")
			failure.Unlinked = true
			failure.Add(program, cmp.Or(program.FindLocation(line), program.FirstUse(name)), lacks(name))
		} else if match := duplicateName.FindStringSubmatch(line); match != nil {
			failure.AddDuplicate(program, strings.Join(match[1:], ""))
		} else if match := compileError.FindStringSubmatch(line); match != nil {
			failure.Add(program, nearestLocation(program, lines, i), describeError(program, match[1], match[2]))
		}
	}
	if failure.Error() == "" {
		return fmt.Errorf("%s: %w\n%.2000s", program.Path, fallback, strings.TrimSpace(output))
	}
	return failure
}

func describeError(program *source.Program, file, message string) string {
	if header := missingHeader.FindStringSubmatch(message); header != nil {
		return "bgisnake lacks the header " + strings.Join(header[1:], "") + ", and it is not beside the program"
	}
	if match := undeclaredName.FindStringSubmatch(message); match != nil {
		name := strings.Join(match[1:], "")
		calls := regexp.MustCompile(`\b` + name + `\s*\(`)
		definitions := regexp.MustCompile(`\b` + name + `\s*\([^(){};]*\)\s*\{`)
		if calls.MatchString(program.Code) && !definitions.MatchString(program.Code) {
			return lacks(name) + " or include its header"
		}
	}
	if filepath.IsAbs(file) { // a header of the host's, not one of ours
		return "compile error in " + filepath.Base(file) + ": " + message
	}
	return "compile error: " + message
}

// nearestLocation finds the user's line for an error. One inside a header or
// a macro names it in a note just after, or in "included from" just before.
func nearestLocation(program *source.Program, lines []string, at int) source.Location {
	for distance := range 12 {
		for _, i := range []int{at + distance, at - distance} {
			if i < 0 || i >= len(lines) {
				continue
			}
			location := program.FindLocation(lines[i])
			if location.Line > 0 {
				return location
			}
		}
	}
	return source.Location{}
}
