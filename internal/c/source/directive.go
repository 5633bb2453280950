package source

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// splitDirective returns the name of a line's directive in lower case, and what follows the name.
func splitDirective(code string) (name, rest string) {
	rest, ok := strings.CutPrefix(code, "#")
	if !ok {
		return "", ""
	}
	rest = strings.TrimSpace(rest)
	length := wordLength(rest)
	return strings.ToLower(rest[:length]), strings.TrimSpace(rest[length:])
}

func directiveName(code string) string {
	name, _ := splitDirective(code)
	return name
}

var directives = strings.Fields("include define undef if ifdef ifndef elif else endif line error warning pragma")

// isDirective tells a line of the preprocessor from a heading in Markdown.
func (l line) isDirective() bool {
	couldBeHeading := strings.HasPrefix(l.shape, "# ") || strings.HasPrefix(l.shape, "##")
	return strings.HasPrefix(l.shape, "#") && (!couldBeHeading || slices.Contains(directives, directiveName(l.shape)))
}

func lineDirective(location Location) line {
	directive := fmt.Sprintf("#line %d %q", location.Line, PartName(location.Part))
	return line{text: directive, code: directive}
}

// markConditionals notes which lines stand under an #if. It blanks those under #if 0, which need not be code at all.
func markConditionals(lines []line) {
	depth, deadFrom := 0, 0 // deadFrom is the depth of the #if 0, if there is one
	for i, l := range lines {
		wasDead := deadFrom > 0
		switch name, condition := splitDirective(l.shape); name {
		case "if", "ifdef", "ifndef":
			depth++
			if name == "if" && condition == "0" && !wasDead {
				deadFrom = depth
			}
		case "else", "elif", "endif":
			if depth == deadFrom {
				deadFrom = 0
			}
			if name == "endif" {
				depth = max(depth-1, 0)
			}
		}
		if wasDead && deadFrom > 0 {
			lines[i].code, lines[i].shape, lines[i].edits = "", "", nil
		}
		lines[i].isConditional = depth > 0
	}
}

// libraryHeaders are never taken from beside the source, which may lie in a copy of Turbo C's own folder.
var libraryHeaders = strings.Fields(`alloc assert bios conio ctype dir dos errno fcntl float fstream graphics
	io iomanip iostream limits malloc math mem memory process setjmp signal stdarg stddef stdio stdlib
	string time values windows`)

var (
	systemHeader = regexp.MustCompile(`(?i)^(<.*>|"([^"]*[\\/])?(` + strings.Join(libraryHeaders, "|") + `)\.h")`)
	headerFolder = regexp.MustCompile(`<(?:\w:|\.\.)[^>]*/|"[^"]*/`)
	// includeParts finds the word and, if there is one, the folder.
	includeParts = regexp.MustCompile(`#[\s\pZ]*((?i)include)(?:[\s\pZ]*[<"“]([^>"”]*[\\/]))?`)
)

// readInclude makes up for what DOS did not care about in an #include: the case of a
// header's name, and on whose disk the author's Turbo C was.
func (l *line) readInclude() {
	name, argument := splitDirective(strings.TrimSpace(l.code))
	if name != "include" || l.startsInLiteral {
		return
	}
	header := systemHeader.FindString(argument)
	if header == "" {
		l.code = "#include " + argument
	} else {
		plain := strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(header, " ", ""), `\`, "/"))
		plain = headerFolder.ReplaceAllStringFunc(plain, func(folder string) string { return folder[:1] })
		l.code = "#include" + plain + argument[len(header):]
	}

	at := includeParts.FindStringSubmatchIndex(l.text)
	if at == nil {
		return
	}
	word, folder := at[2:4], at[4:6]
	if l.text[word[0]:word[1]] != "include" {
		l.addEdit(edit{UpperCaseInclude, word[0], word[1], "include"})
	}
	codeLosesFolder := folder[0] >= 0 && !strings.ContainsAny(l.code, `\/`)
	if codeLosesFolder {
		l.addEdit(edit{HeaderFolder, folder[0], folder[1], ""})
	}
}
