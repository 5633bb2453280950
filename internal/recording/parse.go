package recording

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"bgisnake/internal/crand"
	"bgisnake/internal/textfile"
)

// Load reads a .keys file. An error names the file, the line and the cause.
func Load(path string) (Recording, error) { return load(path, true) }

// LoadForProgram is [Load] for keys that go to a C program, so the file need not name a game.
func LoadForProgram(path string) (Recording, error) { return load(path, false) }

func load(path string, needsGame bool) (Recording, error) {
	text, err := textfile.Read(path, MaxFileSize)
	if err != nil {
		return Recording{}, err
	}
	return parse(path, text.Content, needsGame)
}

type parser struct {
	Recording
	settings map[string]int // the line of each setting seen so far
	line     int
	version  int
}

func parse(name, text string, needsGame bool) (Recording, error) {
	p := parser{Recording: Recording{Setup: Setup{Seed: crand.Unseeded}, End: NoEnd}, settings: map[string]int{}}
	// Folding the width takes in what a Chinese input method types for digits and spaces.
	for line := range strings.Lines(strings.ToLower(width.Fold.String(text))) {
		p.line++
		line, _, _ = strings.Cut(line, "#")
		if err := p.parseLine(strings.Fields(line)); err != nil {
			return Recording{}, fmt.Errorf("%s:%d: %w", name, p.line, err)
		}
	}
	switch {
	case p.Game == "" && needsGame:
		return Recording{}, errNoGame(name)
	case p.Game == Board && p.FairFood:
		return Recording{}, fmt.Errorf("%s:%d: fair-food is for the console games only", name, p.settings["fair-food"])
	}
	return p.Recording, nil
}

// errNoGame does not simply ask for a game line, since that would turn a recording in delays into another game.
func errNoGame(name string) error {
	return fmt.Errorf(`%[1]s:1: no game is named, so a step of this file is one delay of a C program
To play it:                        bgisnake run SOURCE --keys %[1]s
To count a listing's moves anew:   bgisnake run SOURCE --keys %[1]s --record NEW.keys
If you wrote it by hand, in moves: start it with "game board", "game console" or "game console-first"`, name)
}

func (p *parser) parseLine(words []string) error {
	switch {
	case len(words) == 0:
		return nil
	case strings.ContainsAny(words[0][:1], "0123456789+-"):
		return p.parseEvent(words)
	}
	if earlier, ok := p.settings[words[0]]; ok {
		return fmt.Errorf("%s is already given on line %d", words[0], earlier)
	}
	p.settings[words[0]] = p.line
	return p.parseSetting(words[0], strings.Join(words[1:], " "))
}

func (p *parser) parseSetting(name, value string) (err error) {
	switch name {
	case "version":
		p.version, err = parseVersion(value)
	case "game":
		p.Game, err = ParseGame(value)
	case "seed":
		p.Seed, err = ParseSeed(value)
	case "speed":
		p.Speed, err = ParseSpeed(value)
	case "fair-food":
		p.FairFood, err = true, noValue(name, value)
	case "demo":
		p.Demo, err = true, noValue(name, value)
	default:
		err = fmt.Errorf("%.40q is neither a step number nor a setting (version, game, seed, speed, fair-food, demo)",
			name)
	}
	return err
}

func parseVersion(word string) (int, error) {
	number, err := parseNumber("version", word, 1, math.MaxUint32)
	if number > exactVersion {
		return 0, fmt.Errorf("the file has format version %d, and this bgisnake reads up to version %d; "+
			"it needs a newer bgisnake", number, exactVersion)
	}
	return int(number), err
}

func noValue(name, value string) error {
	if value != "" {
		return fmt.Errorf("%s takes no value, but has %.40q", name, value)
	}
	return nil
}

func (p *parser) parseEvent(words []string) error {
	event, err := p.parseMoment(words[0])
	switch {
	case err != nil:
		return err
	case len(words) == 1:
		return fmt.Errorf("step %s has no key; a line is STEP KEY", event.moment())
	case p.End != NoEnd:
		return errors.New("no step may follow the end line")
	case words[1] == "end":
		return p.parseEnd(event, words[2:])
	}
	if err := p.checkOrder(event); err != nil {
		return err
	}
	event.Input, err = p.parseInput(words[1], words[2:])
	p.Events = append(p.Events, event)
	return err
}

// parseMoment reads STEP or STEP+POLLS.
func (p *parser) parseMoment(word string) (Event, error) {
	stepWord, pollsWord, hasPolls := strings.Cut(word, "+")
	if !hasPolls || stepWord == "" {
		step, err := ParseStep(word)
		return Event{Step: step}, err
	}
	step, stepErr := ParseStep(stepWord)
	polls, pollsErr := parseNumber("the count of polls", pollsWord, 0, uint64(MaxPolls))
	versionErr := p.needsVersion(exactVersion, "a count of polls after the step")
	return Event{Step: step, Polls: Polls(polls)}, cmp.Or(stepErr, versionErr, pollsErr)
}

func (p *parser) parseEnd(end Event, rest []string) error {
	if end.Polls > 0 {
		return fmt.Errorf(`the end has no count of polls; write "%s nothing", and below it "%d end"`,
			end.moment(), end.Step)
	}
	p.End = end.Step
	if end.Step < p.LastStep() {
		return errOutOfOrder(fmt.Sprint(end.Step), fmt.Sprint(p.LastStep()))
	}
	return nothingFollows(rest)
}

func (p *parser) checkOrder(event Event) error {
	if len(p.Events) == 0 {
		return nil
	}
	last := p.Events[len(p.Events)-1]
	isEarlierInStep := event.Step == last.Step && event.Polls < last.Polls
	if event.Step < last.Step || isEarlierInStep {
		return errOutOfOrder(event.moment(), last.moment())
	}
	return nil
}

func errOutOfOrder(moment, momentBefore string) error {
	return fmt.Errorf("step %s is out of order: it follows step %s", moment, momentBefore)
}

// needsVersion returns an error if the file's version is too low for something.
func (p *parser) needsVersion(version int, what string) error {
	if p.version < version {
		return fmt.Errorf("%s needs the line \"version %d\" above it", what, version)
	}
	return nil
}

// ParseStep reads a step number.
func ParseStep(word string) (Step, error) {
	number, err := parseNumber("step", word, 0, uint64(MaxStep))
	return Step(number), err
}

// ParseSeed reads a seed.
func ParseSeed(word string) (crand.Seed, error) {
	number, err := parseNumber("seed", word, 0, math.MaxUint32)
	return crand.Seed(number), err
}

// ParseSpeed reads the milliseconds that a move takes.
func ParseSpeed(word string) (time.Duration, error) {
	number, err := parseNumber("speed", word, 1, uint64(MaxSpeed.Milliseconds()))
	return time.Duration(number) * time.Millisecond, err
}

func parseNumber(name, word string, least, most uint64) (uint64, error) {
	number, err := strconv.ParseUint(word, 10, 64)
	if err != nil || number < least || number > most {
		return 0, fmt.Errorf("%s %.40q is not a whole number from %d to the limit of %d", name, word, least, most)
	}
	return number, nil
}
