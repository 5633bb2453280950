package source

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	htmlPage = regexp.MustCompile(`(?is)^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*` +
		`<(!doctype|html|head|body|pre|div|meta|p)\b`)
	escapedTag   = regexp.MustCompile(`(?m)^\s*#\s*include\s*&lt;`)
	numberedMain = regexp.MustCompile(`(\b|\d)main\s*\(`)
	numbered     = regexp.MustCompile(`^[\s\x{a0}]*(\d{1,5})[.:)|]?`)
)

// undoPaste takes away what a web page has added to a listing.
func undoPaste(text string) string {
	switch {
	case htmlPage.MatchString(text):
		text = plainSpaces(pageText(text))
	case strings.Contains(text, "&lt;") && escapedTag.MatchString(text):
		text = plainSpaces(html.UnescapeString(text))
	}
	return dropLineNumbers(text)
}

// plainSpaces undoes &nbsp;, which a page needs to show more than one space.
func plainSpaces(text string) string { return strings.ReplaceAll(text, string(noBreakSpace), " ") }

// pageText returns what a browser would show of a saved page, a block to a line.
func pageText(page string) string {
	var text strings.Builder
	endLine := func() {
		if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
			text.WriteByte('\n')
		}
	}
	hasBreaks := strings.Contains(page, "<br")
	hidden, preformatted := false, false
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if token.Type == html.TextToken && !hidden {
			if hasBreaks && !preformatted {
				token.Data = strings.ReplaceAll(token.Data, "\n", " ")
			}
			text.WriteString(token.Data)
		}
		opens := token.Type == html.StartTagToken
		switch token.DataAtom {
		case atom.Script, atom.Style, atom.Title:
			hidden = opens
		case atom.Br:
			text.WriteByte('\n')
		case atom.Pre, atom.Textarea:
			preformatted = opens
			endLine()
		case atom.P, atom.Div, atom.Li, atom.Tr, atom.Td, atom.Ol, atom.Ul,
			atom.H1, atom.H2, atom.H3, atom.H4, atom.Blockquote:
			endLine()
		}
	}
	return text.String()
}

// dropLineNumbers finds a run of lines that count upwards around a main function.
// A number may also stand on a line of its own, above its code.
func dropLineNumbers(text string) string {
	const shortestRun = 3
	lines := strings.Split(text, "\n")
	for start := 0; start < len(lines); start++ {
		run := numberedRun(lines, start)
		if len(run) < shortestRun {
			continue
		}
		last := run[len(run)-1]
		if numberedMain.MatchString(strings.Join(lines[start:last+1], "\n")) {
			for _, i := range run {
				lines[i] = numbered.ReplaceAllString(lines[i], "")
			}
		}
		start = last
	}
	return strings.Join(lines, "\n")
}

// numberedRun returns the lines that count upwards from a start.
func numberedRun(lines []string, start int) (run []int) {
	expected, awaitsCode := 0, false
	for i := start; i < len(lines); i++ {
		number, code, isNumbered := cutLineNumber(lines[i])
		switch {
		case isNumbered && (i == start || number == expected):
			run = append(run, i)
			expected = number + 1
			awaitsCode = strings.TrimSpace(code) == ""
		case i == start:
			return nil
		case strings.TrimSpace(lines[i]) == "":
		case awaitsCode:
			awaitsCode = false
		default:
			return run
		}
	}
	return run
}

func cutLineNumber(text string) (number int, code string, ok bool) {
	match := numbered.FindStringSubmatch(text)
	if match == nil {
		return 0, text, false
	}
	number, _ = strconv.Atoi(match[1])
	return number, text[len(match[0]):], true
}
