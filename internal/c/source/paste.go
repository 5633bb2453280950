package source

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	htmlPage     = regexp.MustCompile(`(?is)^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<(!doctype|html|head|body|pre|div|meta|p)\b`)
	escapedTag   = regexp.MustCompile(`(?m)^\s*#\s*include\s*&lt;`)
	numberedMain = regexp.MustCompile(`(\b|\d)main\s*\(`)
	numbered     = regexp.MustCompile(`^[\s\x{a0}]*(\d{1,5})[.:)|]?`)
)

// undoPaste takes away what a web page has added to a listing.
func undoPaste(text string) string {
	if htmlPage.MatchString(text) {
		text = pageText(text)
	} else if escapedTag.MatchString(text) {
		text = html.UnescapeString(text)
	}
	return dropLineNumbers(text)
}

// pageText returns what a browser would show of a saved page, a block to a line.
func pageText(page string) string {
	var text strings.Builder
	endLine := func() {
		if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
			text.WriteByte('\n')
		}
	}
	hidden, preformatted := false, 0
	for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
		token := tokens.Token()
		if token.Type == html.TextToken && !hidden {
			if preformatted == 0 && strings.Contains(page, "<br") {
				token.Data = strings.ReplaceAll(token.Data, "\n", " ")
			}
			text.WriteString(token.Data)
		}
		switch opens := token.Type == html.StartTagToken; token.DataAtom {
		case atom.Script, atom.Style, atom.Title:
			hidden = opens
		case atom.Br:
			text.WriteByte('\n')
		case atom.Pre, atom.Textarea:
			if preformatted = max(preformatted-1, 0); opens {
				preformatted += 2
			}
			endLine()
		case atom.P, atom.Div, atom.Li, atom.Tr, atom.Td, atom.Ol, atom.Ul, atom.H1, atom.H2, atom.H3, atom.H4, atom.Blockquote:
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
		var run []int
		expected, alone := 0, false
		for i := start; i < len(lines); i++ {
			number := -1
			match := numbered.FindStringSubmatch(lines[i])
			if match != nil {
				number, _ = strconv.Atoi(match[1])
			}
			if number >= 0 && (i == start || number == expected) {
				run, expected, alone = append(run, i), number+1, strings.TrimSpace(lines[i][len(match[0]):]) == ""
			} else if blank := strings.TrimSpace(lines[i]) == ""; i == start || !blank && !alone {
				break
			} else {
				alone = alone && blank
			}
		}
		if len(run) < shortestRun {
			continue
		}
		if start = run[len(run)-1]; numberedMain.MatchString(strings.Join(lines[run[0]:start+1], "\n")) {
			for _, i := range run {
				lines[i] = numbered.ReplaceAllString(lines[i], "")
			}
		}
	}
	return strings.Join(lines, "\n")
}
