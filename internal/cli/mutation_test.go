package cli

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/reference"
)

var mutantCount = flag.Int("mutants", 20, "how many one-token changes to try on each example, or 0 for all")

// tokens matches one of a C source. A comment, a string and an #include count as one each.
var tokens = regexp.MustCompile(`(?s)/\*.*?\*/|#include[^\n]*|"[^"]*"|\w+|\+\+|--|&&|\|\||[-+<>=!]=?|[*/%]`)

var replacements = map[string]string{
	"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "&&": "||", "||": "&&", "!": "!!",
	"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "++": "--", "--": "++", "+=": "-=", "-=": "+=",
}

var colorName = regexp.MustCompile(`^(BLACK|BLUE|GREEN|CYAN|RED|BROWN|YELLOW|WHITE|LIGHT\w+|DARKGRAY)$`)

// A mutant is a source with one token changed.
type mutant struct{ name, code string }

// changed returns what a token becomes, or "" if it stays.
func changed(token string) string {
	number, err := strconv.ParseInt(token, 0, 32)
	switch {
	case err == nil:
		return fmt.Sprint(number + 1)
	case colorName.MatchString(token):
		return "MAGENTA"
	case token[0] == '"' && len(token) > 2:
		return `"#` + token[2:]
	}
	return replacements[token]
}

func mutantsOf(name, code string) (mutants []mutant) {
	for _, span := range tokens.FindAllStringIndex(code, -1) {
		before, token, after := code[:span[0]], code[span[0]:span[1]], code[span[1]:]
		replacement := changed(token)
		if replacement == "" {
			continue
		}
		line, column := strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n")
		mutants = append(mutants, mutant{fmt.Sprintf("%s:%d:%d", name, line, column), before + replacement + after})
	}
	return mutants
}

// unseenMutants returns the names of those that can change no picture.
func unseenMutants(t *testing.T) (names []string) {
	data, err := os.ReadFile("testdata/unseen-mutants.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		locations, _, _ := strings.Cut(line, "#")
		names = append(names, strings.Fields(locations)...)
	}
	return names
}

// tryMutant plays the games of a default comparison, until one differs or fails on one side.
func tryMutant(t *testing.T, m mutant, with []string) (compiles, isCaught bool) {
	cc := &compareCommand{with: with, seed: fixedSeed(crand.Unseeded), bar: &progressBar{}}
	err := cc.chooseSides(reference.Write(t, "mutant.c", m.code))
	if err != nil {
		t.Fatal(err)
	}
	defer cc.sides[0].cleanUp()
	if cc.buildSides(t.Context(), cc.game) != nil || !cc.sides[0].isBuiltIn {
		return false, false
	}
	cc.pair.Sides[0].Quick = false // a difference need not be shortened
	trials, err := cc.generatedTrials(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, trial := range trials {
		rec, err := trial.recording(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		result, err := cc.pair.Game(t.Context(), rec)
		failsAlone := errors.Is(err, machine.ErrHung) || errors.Is(err, machine.ErrCrashed)
		if failsAlone || result.Difference != nil {
			return true, true
		}
		if err != nil {
			t.Fatal(m.name, err)
		}
	}
	return true, false
}

func TestOneTokenChangesAreCaught(t *testing.T) {
	catch := filepath.Join(reference.Root(), "docs/examples/catch.c")
	unseen := unseenMutants(t)
	for path, with := range map[string][]string{reference.Snake(): nil, catch: {catch}} {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			code, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			_, isCaught := tryMutant(t, mutant{name: "no change", code: string(code)}, with)
			if isCaught {
				t.Fatal("the source itself counts as caught")
			}
			mutants := mutantsOf(name, string(code))
			mutants = slices.DeleteFunc(mutants, func(m mutant) bool { return slices.Contains(unseen, m.name) })
			random := rand.New(rand.NewPCG(2008, 0))
			random.Shuffle(len(mutants), func(i, j int) { mutants[i], mutants[j] = mutants[j], mutants[i] })
			checkMutants(t, mutants, with)
		})
	}
}

func checkMutants(t *testing.T, mutants []mutant, with []string) {
	caught, missed := 0, 0
	for _, m := range mutants {
		compiles, isCaught := tryMutant(t, m, with)
		switch {
		case isCaught:
			caught++
		case compiles:
			missed++
			t.Log("missed", m.name)
		}
		if compiles && caught+missed == *mutantCount {
			break
		}
	}
	t.Logf("%d of %d are caught", caught, caught+missed)
	if caught == 0 || 100*caught < 95*(caught+missed) {
		t.Error("that is less than 95%")
	}
}
