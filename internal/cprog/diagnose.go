package cprog

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"bgisnake/internal/csource"
)

const maxComplaints = 5

var (
	// The linkers of GNU, LLVM and Apple.
	undefinedName = regexp.MustCompile("undefined reference to .([^'(]+)|undefined symbol: ([^(\\s]+)|\"_(\\w+)\", referenced from")
	compileError  = regexp.MustCompile(`^(.*?):\d+:(?:\d+:)? (?:fatal )?error: (.*)`)
	placeInSource = regexp.MustCompile(regexp.QuoteMeta(sourceName) + `:(\d+)`)
	missingHeader = regexp.MustCompile(`^(\S+): No such file or directory|^'(\S+)' file not found`)
)

// explainFailure turns a compiler's output into complaints about lines of the user's file.
func explainFailure(source csource.Source, output string, fallback error) error {
	var complaints []string
	complain := func(line int, text string) {
		complaint := fmt.Sprintf("%s: %s", source.Path, text)
		if line > 0 {
			complaint = fmt.Sprintf("%s:%d: %s\n\t%.160s", source.Path, line, text, source.Line(line))
		}
		if len(complaints) < maxComplaints && !slices.Contains(complaints, complaint) {
			complaints = append(complaints, complaint)
		}
	}
	lines := strings.Split(strings.ReplaceAll(output, "__bgi_", ""), "\n")
	for i, line := range lines {
		if len(complaints) == maxComplaints {
			break
		}
		if match := undefinedName.FindStringSubmatch(line); match != nil {
			name := strings.Join(match[1:], "")
			complain(source.FirstUse(name), "bgisnake lacks "+name+", and the program does not define it")
		} else if match := compileError.FindStringSubmatch(line); match != nil {
			complain(nearestSourceLine(lines, i), describeError(match[1], match[2]))
		}
	}
	if len(complaints) == 0 {
		return fmt.Errorf("%s: %w\n%.2000s", source.Path, fallback, strings.TrimSpace(output))
	}
	return errors.New(strings.Join(complaints, "\n"))
}

func describeError(file, message string) string {
	if header := missingHeader.FindStringSubmatch(message); header != nil {
		return "bgisnake lacks the header " + strings.Join(header[1:], "") + ", and it is not beside the program"
	}
	if filepath.IsAbs(file) { // a header of the user's or the host's, not one of ours
		return "compile error in " + filepath.Base(file) + ": " + message
	}
	return "compile error: " + message
}

// nearestSourceLine finds the user's line for an error. One inside a header or
// a macro names it in a note just after, or in "included from" just before.
func nearestSourceLine(lines []string, at int) int {
	for distance := range 12 {
		for _, i := range []int{at + distance, at - distance} {
			if i < 0 || i >= len(lines) {
				continue
			}
			if match := placeInSource.FindStringSubmatch(lines[i]); match != nil {
				line, _ := strconv.Atoi(match[1])
				return line
			}
		}
	}
	return 0
}
