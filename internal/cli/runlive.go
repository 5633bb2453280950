package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"time"

	"bgisnake/internal/c"
	"bgisnake/internal/c/listing"
	"bgisnake/internal/crand"
	"bgisnake/internal/explore"
	"bgisnake/internal/live"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/screen"
	"bgisnake/internal/terminal"
)

// play runs a program for a person, in the window or the terminal.
func (r *runCommand) play(ctx context.Context, program *c.Program, options c.RunOptions) error {
	scale := r.scaleOfDelays(ctx, program, options)
	if r.terminal {
		var notices []string
		defer func(notice func(string)) { // once the terminal is the shell's again
			for _, text := range notices {
				notice(text)
			}
		}(options.OnNotice)
		options.OnNotice = func(text string) { notices = append(notices, text) }
		t, err := terminal.Open(ctx, terminal.ForProgram)
		if err != nil {
			return err
		}
		defer t.Close()
		return r.playWith(ctx, live.NewRealTime(t, filepath.Base(program.Path)), program, options, scale)
	}
	view := wholeScreen
	if r.window.zoom {
		view = usedArea(ctx, program, options, sampleGames(ctx, program, options)...)
	}
	const instead = "--trace, --png and --gif need no display, and a program without graphics runs with --terminal"
	d, err := r.window.open(ctx, view, instead)
	if err != nil {
		return err
	}
	defer d.Close()
	d.blinkEnabled = true
	person := live.NewRealTime(d, filepath.Base(program.Path))
	if !r.mute {
		person.Speaker = d.Sound
	}
	return cmp.Or(r.playWith(ctx, person, program, options, scale), d.Err())
}

// sampleGames returns a few short games, which show what a program draws.
func sampleGames(ctx context.Context, program *c.Program, options c.RunOptions) (games []recording.Recording) {
	if options.Game != "" { // what a listing draws is known
		return nil
	}
	series := explore.Series{Seed: crand.Unseeded, Keys: program.TestedKeys()}
	for index := 1; index <= 3; index++ {
		games = append(games, series.Game(ctx, index, program.OnMachine(ctx, options.Unseen())))
	}
	return games
}

func (r *runCommand) playWith(
	ctx context.Context, person *live.RealTime, program *c.Program, options c.RunOptions, scale float64,
) error {
	person.TrueClock = !options.Now.IsZero()
	person.TimeScale = r.timeScale
	inputLog := &machine.InputLog{Player: person, Setup: recording.Setup{Game: options.Game, Seed: options.Seed}}
	hint := slowness{ctx: ctx, program: program, options: options, person: person, inputLog: inputLog}
	hint.given = scale != 0 || r.timeScale != 1
	var saved time.Time
	save := func(m *machine.Machine) error {
		saved = time.Now()
		return r.saveGame(inputLog.Exact(m))
	}
	person.OnTime = func(m *machine.Machine, d time.Duration) {
		hint.watch(m, d)
		if d == 0 || time.Since(saved) > live.SaveEvery {
			_ = save(m) // the last save will tell of any trouble
		}
	}
	onMachine := program.OnMachine(ctx, options)
	onMachine.DelayScale = scale
	onMachine.OnMistake = noticeMistakes(options.OnNotice)
	m, err := person.Run(ctx, onMachine, inputLog)
	if ctx.Err() != nil {
		err = nil // Ctrl-C is a way to leave
	}
	return cmp.Or(err, save(m), abortError(program, m))
}

// simplifyGame saves the game again, without counts of polls that make no difference.
// That takes a moment, so it is done when the game is safe and the window is gone.
func (r *runCommand) simplifyGame(ctx context.Context, program *c.Program, options c.RunOptions) error {
	if !r.saved.CountsPolls() {
		return nil
	}
	return r.saveGame(program.Simplify(ctx, options, r.saved))
}

func (r *runCommand) saveGame(rec recording.Recording) error {
	if r.record == "" || rec.Inputs() == 0 { // a run with no input replaces nothing
		return nil
	}
	r.saved = rec
	return rec.Save(r.record)
}

// Turbo C 2.0's delay shrank on fast machines, so programs tuned to it ask for seconds or minutes a move.
const slowestMove = 2 * time.Second

var playableMove = recording.Setup{Game: recording.Board}.MoveTime()

// scaleOfDelays returns that of --delay-scale, or else the listing's own for a copy that needs it, or 0.
func (r *runCommand) scaleOfDelays(ctx context.Context, program *c.Program, options c.RunOptions) float64 {
	const listingsMove = time.Minute
	if r.delayScale != 0 || !listing.IsBoard(program.Program) {
		return r.delayScale
	}
	move := program.NextPictureTime(ctx, options, recording.Recording{})
	if move <= slowestMove {
		return 0
	}
	scale := playableMove.Seconds() / listingsMove.Seconds()
	tell("a move of %s would take %s, so its delays are scaled to make that %s; --delay-scale %.2g does the same",
		program.Path, formatTime(move), formatTime(time.Duration(float64(move)*scale)), scale)
	return scale
}

// slowness suggests a --delay-scale when delays hold one picture for seconds.
type slowness struct {
	ctx      context.Context
	program  *c.Program
	options  c.RunOptions
	person   *live.RealTime
	inputLog *machine.InputLog
	given    bool

	picture screen.Fingerprint
	still   time.Duration
}

func (s *slowness) watch(m *machine.Machine, d time.Duration) {
	if s.given || m.Sleeping {
		return
	}
	now := m.Screen.Fingerprint()
	if now != s.picture {
		s.picture, s.still = now, 0
	}
	wasTooLong := s.still >= 2*slowestMove
	s.still += d
	if wasTooLong || s.still < 2*slowestMove {
		return
	}
	move := s.program.NextPictureTime(s.ctx, s.options, s.inputLog.Exact(m))
	if move == 0 && d < slowestMove {
		return // a menu that waits for a key
	}
	move, s.given = max(move, s.still), true
	advice := fmt.Sprintf("a delay of %s: if the program is too slow, try --delay-scale %.2g, or Ctrl and +",
		formatTime(move), playableMove.Seconds()/move.Seconds())
	s.options.OnNotice(fmt.Sprintf("%s has %s (Turbo C 2.0's delay was far shorter on fast machines)",
		s.program.Path, advice))
	s.person.SetTitle(advice)
}
