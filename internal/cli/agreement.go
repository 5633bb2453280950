package cli

import (
	"fmt"
	"strings"
	"time"

	"bgisnake/internal/compare"
)

// reportAgreement gives the verdict for games whose pictures all agree, with what makes it worth less.
func (cc *compareCommand) reportAgreement(s *compare.Summary) error {
	verdict := strings.TrimSuffix(cc.verdict("agrees with"), ",")
	if cc.sides[1].isPort() {
		verdict += fmt.Sprintf(" of the %s game", cc.game)
	}
	steps := count(int(s.Steps), cc.stepName())
	err := say("%s: %s, %s, %s", verdict, count(s.Games, "game"), count(s.Frames, "frame"), steps)
	cc.covered.report()
	cc.reportExtent(s)
	reportFailures(s)
	cc.reportSpeed(s)
	if game := s.OtherSound; game != nil {
		cc.reportSound(game)
	}
	if game := s.OtherEnd; game != nil {
		cc.reportExit(game)
	}
	cc.reportSetup()
	return err
}

func (cc *compareCommand) stepName() string {
	if cc.game == "" {
		return "step"
	}
	return "move"
}

func (cc *compareCommand) reportExtent(s *compare.Summary) {
	const advice = "give it a game from run --record"
	switch {
	case s.Pictures() < compare.FewPictures:
		pictures := count(s.Pictures(), "different picture")
		detail("caution", "the games showed next to nothing, %s in all; to get further, %s", pictures, advice)
	case s.Steps == 0:
		detail("caution", "the games made no %s; if the program has delays, %s", cc.stepName(), advice)
	}
}

func reportFailures(s *compare.Summary) {
	if s.Failed == 0 {
		return
	}
	cause, _, _ := strings.Cut(s.FirstFailed.Failure.Error(), "\n")
	detail("fails", "both sides hang or crash alike in %s, first in %s: %s",
		count(s.Failed, "game"), s.FirstFailed.Name, cause)
}

func (cc *compareCommand) reportSpeed(s *compare.Summary) {
	if s.Steps == 0 {
		return
	}
	first := formatTime(s.Times[0] / time.Duration(s.Steps))
	second := formatTime(s.Times[1] / time.Duration(s.Steps))
	if first != second {
		detail("speed", "the speed differs: on average a %s asks for %s of delay, and in %s for %s",
			cc.stepName(), first, cc.sides[1].name, second)
	}
}

func (cc *compareCommand) reportSound(game *compare.Game) {
	detail("sound", "the sound differs in %s: %s %s, and %s %s", game.Name,
		cc.sides[0].name, describeTone(game.Tones[0]), cc.sides[1].name, describeTone(game.Tones[1]))
}

func describeTone(tone compare.Tone) string {
	switch {
	case tone == compare.NoTone:
		return "has no further tone"
	case tone.Hertz == 0:
		return fmt.Sprint("falls silent at step ", tone.Step)
	}
	return fmt.Sprintf("plays %d Hz at step %d", tone.Hertz, tone.Step)
}

func (cc *compareCommand) reportExit(game *compare.Game) {
	detail("ends", "in %s, %s %s, and %s %s", game.Name,
		cc.sides[0].name, describeExit(game.Outcomes[0]), cc.sides[1].name, describeExit(game.Outcomes[1]))
}

func describeExit(outcome compare.Outcome) string {
	if !outcome.Exited {
		return "does not exit"
	}
	return fmt.Sprintf("exits at step %d after %s", outcome.Steps, count(outcome.Keys, "key"))
}
