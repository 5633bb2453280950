package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	includeLine    = regexp.MustCompile(`^(?:[^#]*[^\x00-\x7f]|\[\w+(?:=\w+)?\])?\s*(#\s*(?i:include).*)`)
	mainFunction   = regexp.MustCompile(`\b(?:_t)?main\s*\(`)
	functionHeader = regexp.MustCompile(`^[\w:~*&<> ]+\(.*[),]\s*\{?$`)
	declaration    = regexp.MustCompile(`^(void|char|short|int|long|float|double|signed|unsigned|bool|` +
		`struct|union|enum|class|typedef|static|extern|const|template)\b[^.!?]*$`)
	// markup is a fence or a heading of Markdown, or a forum's tag.
	markup   = regexp.MustCompile("^(```|~~~|#+ |\\[/?code)")
	sentence = regexp.MustCompile(`^[A-Z][a-z]*,? [a-z]+,? [a-zA-Z]+`)
)

func (l line) isInclude() bool {
	return strings.Contains(l.shape, "#") && includeLine.MatchString(l.shape)
}

func (l line) mentionsMain() bool {
	return strings.Contains(l.shape, "main") && mainFunction.MatchString(l.shape)
}

// isCode judges a line that lies outside all braces.
func isCode(lines []line, i int) bool {
	shape := lines[i].shape
	isContinued := lines[i].startsInLiteral || i > 0 && strings.HasSuffix(lines[i-1].shape, `\`)
	switch {
	case shape == "", shape[0] == '{', isContinued, lines[i].isDirective():
		return true
	case shape[0] >= utf8.RuneSelf:
		return false
	case strings.ContainsAny(shape[len(shape)-1:], ";{}"), declaration.MatchString(shape):
		return true
	case strings.HasSuffix(shape, ")") && strings.HasPrefix(nextShape(lines, i), "{"): // the end of a long head
		return true
	case !functionHeader.MatchString(shape):
		return false
	}
	// A sentence can look like the head of a function, but no body follows it.
	next := nextShape(lines, i)
	return next != "" && (strings.ContainsAny(next, "{;") || strings.HasSuffix(shape, ","))
}

// isProse reports whether a line could not be code, even between braces.
func isProse(lines []line, i int) bool {
	shape := lines[i].shape
	if shape == "" || lines[i].isDirective() {
		return false
	}
	looksLikeProse := shape[0] >= utf8.RuneSelf || markup.MatchString(shape) || sentence.MatchString(shape)
	return looksLikeProse && !isCode(lines, i)
}

// nextShape returns the shape of the first line after one that is not blank.
func nextShape(lines []line, i int) string {
	for _, next := range lines[i+1:] {
		if next.shape != "" {
			return next.shape
		}
	}
	return ""
}

// blockEnd returns the line after the first block of braces from a line on.
func blockEnd(lines []line, start int) int {
	depth, opened := 0, false
	for i := start; i < len(lines); i++ {
		depth += lines[i].depthChange()
		opened = opened || strings.Contains(lines[i].shape, "{")
		if opened && depth <= 0 {
			return i + 1
		}
	}
	return len(lines)
}

var (
	// definitionHead has a function's result, its name, its parameters, and what follows them on the line.
	definitionHead = regexp.MustCompile(`(?:^|[;}])\s*((?:[\w:<>]+[\s*&]+)*)([\w:~]+)\s*` +
		`\(([^(){};]*)(,$|\)\s*(?:const\s*)?(?:\{|$|(?:int|char|register)\b))`)
	statementWords = strings.Fields("if else for while switch return case")
)

// definedOn returns the names of the functions whose definitions start on a line.
func definedOn(lines []line, i int) (names []string) {
	if !strings.Contains(lines[i].shape, "(") {
		return nil
	}
	for _, match := range definitionHead.FindAllStringSubmatch(lines[i].shape, -1) {
		result, name, parameters, ending := strings.Fields(match[1]), match[2], match[3], match[4]
		hasBody := true
		switch {
		case slices.Contains(statementWords, name), len(result) > 0 && slices.Contains(statementWords, result[0]):
			hasBody = false
		case ending == ",":
			hasBody = len(result) > 0
		case strings.HasSuffix(ending, ")"), strings.HasSuffix(ending, "const"):
			next := nextShape(lines, i)
			declaresParameter := parameters != "" && declaration.MatchString(next) && strings.HasSuffix(next, ";")
			hasBody = strings.HasPrefix(next, "{") || declaresParameter
		}
		if hasBody {
			names = append(names, name)
		}
	}
	return names
}

// isNameOfMain knows Visual C++'s name too, which tchar.h makes main.
func isNameOfMain(name string) bool { return name == "main" || name == "_tmain" }

// mainDefinitions returns the lines on which a definition of main starts.
func mainDefinitions(lines []line) (mains []int) {
	for i, l := range lines {
		if l.mentionsMain() && slices.ContainsFunc(definedOn(lines, i), isNameOfMain) {
			mains = append(mains, i)
		}
	}
	return mains
}
