package dos

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bgisnake/internal/c/source"
)

// flawSentences follow the compiler's name.
var flawSentences = map[source.Flaw]string{
	source.LineComment:      "refuses the // comment; the program was built without its // comments",
	source.CurlyQuote:       "refuses the curly quotes; the program was built with straight ones",
	source.UnicodeSpace:     "refuses the no-break or wide space; the program was built with plain spaces",
	source.UpperCaseInclude: "refuses #include in capitals; the program was built with it in lower case",
	source.HeaderFolder:     "cannot find the folder in the #include; the program was built with Turbo C's own header",
}

// buildWithFewestChanges builds the user's text, or else the nearest one that the compiler takes,
// and says what it has changed. If it succeeds, so has its last call of build.
func buildWithFewestChanges(p *source.Program, compiler string, build func([]source.Unit) error) ([]string, error) {
	search := textSearch{program: p, compiler: compiler, build: build}
	changes, err := search.run()
	if err != nil {
		return nil, err
	}
	for _, location := range p.MovedHeaders {
		const sentence = "%s: DOSBox lacks the folder in the #include; the header was taken from the source's folder"
		changes = append(changes, fmt.Sprintf(sentence, p.Name(location)))
	}
	return changes, nil
}

// A textSearch looks for a form of a program's text that a compiler takes.
type textSearch struct {
	program  *source.Program
	compiler string
	build    func([]source.Unit) error

	lastText []source.Unit
	lastErr  error
}

// try builds a text, unless it has just done so. A refusal is returned apart from other trouble.
func (s *textSearch) try(text []source.Unit) (refusal *source.BuildError, err error) {
	if !slices.Equal(text, s.lastText) {
		s.lastText, s.lastErr = text, s.build(text)
	}
	refusal, refused := errors.AsType[*source.BuildError](s.lastErr)
	if refused {
		return refusal, nil
	}
	return nil, s.lastErr
}

func (s *textSearch) run() (changes []string, err error) {
	refusal, err := s.try(s.program.UnitsWithout())
	switch {
	case err != nil: // the text may have brought the compiler down
		return s.fallBackOnCode(&source.BuildError{Message: "it fails without a complaint"})
	case refusal == nil:
		return nil, nil
	}
	flaws := s.program.Flaws()
	remaining, err := s.try(s.program.UnitsWithout(flaws...))
	switch {
	case err != nil:
		return nil, err
	case remaining != nil:
		return s.fallBackOnCode(remaining)
	case len(flaws) == 1:
		return []string{s.describe(flaws[0], refusal)}, nil
	}
	return s.keepHarmlessFlaws(flaws)
}

// keepHarmlessFlaws puts each flaw back in turn, and leaves it in if the compiler still takes the text.
func (s *textSearch) keepHarmlessFlaws(flaws []source.Flaw) (changes []string, err error) {
	removed := flaws
	for _, flaw := range flaws {
		others := slices.DeleteFunc(slices.Clone(removed), func(f source.Flaw) bool { return f == flaw })
		refusal, err := s.try(s.program.UnitsWithout(others...))
		switch {
		case err != nil:
			return nil, err
		case refusal == nil:
			removed = others
		default:
			changes = append(changes, s.describe(flaw, refusal))
		}
	}
	s.try(s.program.UnitsWithout(removed...)) // for the executable
	return changes, s.lastErr
}

// describe names the line that the compiler has stumbled over. That is the last with the flaw
// up to its first complaint, since it lets some pass and notices others only further down.
func (s *textSearch) describe(flaw source.Flaw, refusal *source.BuildError) string {
	var culprit source.Location
	for i, location := range s.program.LocationsOf(flaw) {
		beforeComplaint := location.Part == refusal.Location.Part && location.Line <= refusal.Location.Line
		if i == 0 || beforeComplaint {
			culprit = location
		}
	}
	return fmt.Sprintf("%s: %s %s", s.program.Name(culprit), s.compiler, flawSentences[flaw])
}

// fallBackOnCode builds the cleaned code, when no known flaw explains a refusal.
func (s *textSearch) fallBackOnCode(refusal *source.BuildError) (changes []string, err error) {
	s.try(s.program.CodeUnits())
	if s.lastErr != nil {
		return nil, s.lastErr
	}
	const sentence = "%s: %s refuses the text as it is (%s); the program was built without its comments " +
		"and what #if 0 leaves out, and with plain quotes, spaces, escapes and header names"
	reason := strings.TrimPrefix(refusal.Message, compileError)
	return []string{fmt.Sprintf(sentence, s.program.Name(refusal.Location), s.compiler, reason)}, nil
}
