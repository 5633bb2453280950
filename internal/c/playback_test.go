package c_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/bios"
	"bgisnake/internal/c"
	"bgisnake/internal/c/ctest"
	"bgisnake/internal/crand"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
	"bgisnake/internal/screen"
)

// A family of programs are made of the same statements.
// In them mark shows a number, so that whatever a poll finds, and when, changes the picture.
type family struct {
	start      string
	statements []string
	games      int
}

var waysToPoll = []string{
	"mark(kbhit() != 0);", "kbhit();", "if (kbhit()) mark(getch());", "while (kbhit()) mark(getch());", "mark(i);",
	"while (kbhit()) getch(); mark(i); mark(getch());",
	"if (i % 3 == 0) { for (j = 0; !kbhit(); j++); mark(j); mark(getch()); }",
	"if (i % 3 == 1) { while (!kbhit()); mark(getch()); }",
	"for (j = 0; j < 700 && !kbhit(); j++); mark(j);",
	"for (j = 0; j < WAIT / 2 * 5; j++) if (kbhit()) mark(getch() + j);",
	"if (i % 4 == 2) { while (!kbhit()) rand(); getch(); mark(rand()); }",
	"if (i % 4 == 3) { for (j = 0; !kbhit(); j++) if (j % (WAIT / 3) == 0) mark(j); getch(); }",
	"for (j = 0; j < 30 && !kbhit(); j++) clock(); mark(j);",
}

var dosFamily = family{
	games: 200,
	start: "#include <dos.h>\n#include <graphics.h>\n" +
		"mark(unsigned n) { static at; putpixel(at++ % 640, (n & 0x7fff) % 479, WHITE); }\n" +
		"main() { unsigned i, j; union REGS r; " + startGraphics,
	statements: slices.Concat(waysToPoll, []string{
		"delay(3);", "delay(i);", "delay(500);", "mark(bioskey(2));",
		"if (bioskey(1)) { mark(bioskey(2)); mark(bioskey(0)); }",
		"for (j = 0; j < 5; j++) { if (bioskey(1)) mark(bioskey(0) + j); delay(5); }",
		"if (i % 5 == 1) { for (j = 0; !(bioskey(2) & 3); j++); mark(j); }",
		"r.x.ax = 3; int86(0x33, &r, &r); mark(r.x.bx + r.x.cx);",
		"if (i % 2) { j = 0; do { j++; r.x.ax = 3; int86(0x33, &r, &r); } while (!r.x.bx); mark(j); mark(r.x.cx); }",
		"for (j = 0; j < 50; j++) { r.x.ax = 5; r.x.bx = 0; int86(0x33, &r, &r); if (r.x.bx) mark(j); }",
		"for (j = 0; j < 60; j++) { r.x.ax = 3; int86(0x33, &r, &r); if (r.x.bx || kbhit()) break; } mark(j);",
	}),
}

// Here a handler reads the keyboard's port, and passes each key on to the BIOS.
var interruptFamily = family{
	games: 80,
	start: "#include <dos.h>\n#include <graphics.h>\n" +
		"mark(unsigned n) { static at; putpixel(at++ % 640, (n & 0x7fff) % 479, WHITE); }\n" +
		"volatile unsigned codes; void interrupt (*old)();\n" +
		"void interrupt onKey() { codes = codes * 3 + inportb(0x60); old(); }\n" +
		"main() { unsigned i, j, k; long n; " + startGraphics + " old = getvect(9); setvect(9, onKey);",
	statements: slices.Concat(waysToPoll, []string{
		"delay(3);", "delay(500);", "mark(codes);", "mark(codes); delay(20);", "mark(inportb(0x60));",
		"if (i % 2) { k = codes; while (codes == k); mark(codes); }",
		"if (i == 3) { k = codes; for (n = 0; codes == k && n < 4000000; n++); mark((unsigned) n); }",
	}),
}

var windowsFamily = family{
	games: 200,
	start: "#include <windows.h>\nvoid mark(int n) { printf(\"%d \", n); }\nint main() { int i, j;",
	statements: slices.Concat(waysToPoll, []string{
		"Sleep(3);", "Sleep(i);", "mark(GetAsyncKeyState(VK_UP));",
		"if (i % 5 == 1) { for (j = 0; !GetAsyncKeyState(VK_UP); j++); mark(j); }",
	}),
}

// source returns one with many loops, of which the seed picks one. Compiling is what takes the time.
func (f family) source(t *testing.T, loops, pollLimit int) string {
	random := rand.New(rand.NewPCG(21, uint64(loops)))
	var code strings.Builder
	fmt.Fprintf(&code, "#include <time.h>\n#define WAIT %d\n%s switch (rand() %% %d) {\n", pollLimit, f.start, loops)
	for loop := range loops {
		fmt.Fprintf(&code, "case %d: for (i = 0; i < 8; i++) {\n", loop)
		for range 2 + random.IntN(4) {
			code.WriteString(f.statements[random.IntN(len(f.statements))] + "\n")
		}
		code.WriteString("} break;\n")
	}
	return reference.Write(t, "a.c", code.String()+"} mark(0); return 0; }")
}

// A randomPerson gives input at random moments, and at one of them closes the window.
type randomPerson struct {
	*rand.Rand
	answersLeft   int
	queue         []recording.Input
	closedInDelay bool
}

// act now and then does a few things, as a person might since the program has last looked.
func (p *randomPerson) act(m *machine.Machine, oneIn int) error {
	m.GivesReleases = true // as a window does
	p.answersLeft--
	if p.answersLeft < 0 {
		return machine.ErrStop
	}
	if p.IntN(oneIn) > 0 {
		return nil
	}
	for range 1 + p.IntN(2)*p.IntN(4) {
		input := recording.Keystroke([]bios.Key{bios.KeyUp, bios.KeyP, bios.KeyEnter}[p.IntN(3)])
		switch kind := p.IntN(5); {
		case kind < 2 && m.ReadsMouse:
			input = recording.Input{IsMouse: true, X: int16(p.IntN(99)), Buttons: recording.Buttons(p.IntN(2))}
		case kind < 2 && m.ReadsScanCodes:
			input = recording.KeyUp(input.ScanCode())
		case kind > 2 && m.ReadsShift:
			input = recording.ShiftChange(bios.ShiftState(p.IntN(3)))
		}
		p.queue = append(p.queue, input)
	}
	return nil
}

func (p *randomPerson) answer(m *machine.Machine, oneIn int) (input recording.Input, err error) {
	err = p.act(m, oneIn)
	if err == nil && len(p.queue) > 0 {
		input, p.queue = p.queue[0], p.queue[1:]
	}
	return input, err
}

func (p *randomPerson) Poll(m *machine.Machine) (recording.Input, error) {
	input, err := p.answer(m, 6)
	if input.IsNothing() && p.IntN(2) == 0 {
		m.AskAgainAt(m.EmptyPolls() + 1 + recording.Polls(p.IntN(1<<p.IntN(12))))
	}
	return input, err
}

func (p *randomPerson) Wait(m *machine.Machine, _ machine.Waiting) (recording.Input, error) {
	return p.answer(m, 2)
}

func (p *randomPerson) Delay(m *machine.Machine, _ time.Duration) error {
	err := p.act(m, 5)
	p.closedInDelay = err != nil
	return err
}

// beBusy is for the time of the program's work, in which the window can be closed too.
func (p *randomPerson) beBusy(m *machine.Machine, d time.Duration) error { return p.Delay(m, d) }

func (p *randomPerson) QuietUntil() recording.Step { return 0 }

// A sight is a new picture, and its step.
type sight struct {
	step        recording.Step
	fingerprint screen.Fingerprint
}

func watch(
	t *testing.T, program machine.Program, player machine.Player, onBusy func(*machine.Machine, time.Duration) error,
) (m *machine.Machine, sights []sight) {
	t.Helper()
	observe := func(_ *machine.Machine, picture machine.Picture) error {
		if len(sights) == 0 || sights[len(sights)-1].fingerprint != picture.Fingerprint {
			sights = append(sights, sight{picture.Step, picture.Fingerprint})
		}
		return nil
	}
	m, err := machine.Run(t.Context(), program, player, machine.Observers{OnPicture: observe, OnBusy: onBusy})
	if err != nil {
		t.Fatal(err)
	}
	return m, sights
}

// throughAFile returns a recording as it is read from its file, and the file's text.
func throughAFile(t *testing.T, rec recording.Recording) (recording.Recording, string) {
	t.Helper()
	var text strings.Builder
	if err := rec.Write(&text); err != nil {
		t.Fatal(err)
	}
	read, err := recording.LoadForProgram(reference.Write(t, "a.keys", text.String()))
	if err != nil {
		t.Fatalf("%v\n%s", err, &text)
	}
	return read, text.String()
}

// A limitedRule has its own count of polls that are a wait. A low one makes a game quick to test.
type limitedRule struct {
	machine.StepRule
	limit int
}

func (r limitedRule) PollLimit() int { return r.limit }

// checkPlayback has a random person play games on one build of a source, and plays each back on another.
func checkPlayback(t *testing.T, live, again *c.Program, games, pollLimit int) {
	for game := range games {
		person := &randomPerson{Rand: rand.New(rand.NewPCG(21, uint64(game)))}
		person.answersLeft = person.IntN(200)
		options := c.RunOptions{Scratch: true}
		options.Seed, options.Timeout = crand.Seed(1+person.IntN(9999)), time.Minute
		played, playedBack := live.OnMachine(t.Context(), options), again.OnMachine(t.Context(), options)
		played.NewRule = func() machine.StepRule {
			if game%4 == 3 {
				return limitedRule{move.Pace{}.NewRule(), pollLimit}
			}
			return limitedRule{machine.EachDelay{}, pollLimit}
		}
		playedBack.NewRule = played.NewRule

		inputLog := &machine.InputLog{Player: person}
		first, seen := watch(t, played, inputLog, person.beBusy)
		rec := inputLog.Exact(first)
		if game%8 == 0 {
			rec = machine.Simplify(t.Context(), playedBack, rec)
		}
		rec, text := throughAFile(t, rec)
		playedBack.NoPromises = game%8 == 1
		second, seenAgain := watch(t, playedBack, machine.NewScript(rec), nil)

		// A file cannot end in the middle of a delay, so the playback goes on to the next poll.
		if person.closedInDelay && len(seenAgain) > len(seen) {
			seenAgain = seenAgain[:len(seen)]
		}
		exitsAlike := first.Exited == second.Exited || person.closedInDelay
		if !slices.Equal(seen, seenAgain) || !exitsAlike {
			t.Fatalf("game %d, seed %d: %d pictures up to step %d, and played back %d up to step %d, from\n%s",
				game, options.Seed, len(seen), first.Step, len(seenAgain), second.Step, text)
		}
	}
}

func TestRandomGamesPlayBackAsTheyWerePlayed(t *testing.T) {
	families := map[string]family{"DOS": dosFamily, "interrupts": interruptFamily, "Windows": windowsFamily}
	for name, f := range families {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const pollLimit = 750
			program := ctest.Build(t, f.source(t, 60, pollLimit), c.Options{})
			checkPlayback(t, program, program, f.games, pollLimit)
		})
	}
}

func TestRandomGamesPlayBackWithTheHostsCompiler(t *testing.T) {
	t.Parallel()
	path := dosFamily.source(t, 30, machine.SpinningPolls)
	builtIn, host := ctest.Build(t, path, c.Options{}), ctest.Build(t, path, c.Options{Host: true})
	checkPlayback(t, builtIn, host, 12, machine.SpinningPolls)
	checkPlayback(t, host, builtIn, 4, machine.SpinningPolls)
}
