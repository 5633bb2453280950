package builtin_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bgisnake/bios"
	"bgisnake/internal/machine"
	"bgisnake/internal/move"
	"bgisnake/internal/recording"
)

// In these, mark shows a number, so that whatever a poll finds, and when, changes the picture.
var statements = []string{
	"mark(kbhit());", "mark(bioskey(1));", "mark(i);", "mark(clock());", "delay(3);", "delay(i);", "sleep(1);",
	"if (kbhit()) mark(getch());", "while (kbhit()) mark(getch());", "kbhit();", "bioskey(1);", "printf(\"%d\", i);",
	"if (bioskey(1)) { getch(); bioskey(1); mark(kbhit()); }",
	"kbhit(); kbhit(); ungetch(i + 1); mark(kbhit()); getch();",
	"for (j = 0; j < 700 && !kbhit(); j++); mark(j);",
	"for (j = 0; j < 20; j++) { if (bioskey(1)) mark(bioskey(0) + j); delay(5); }",
	"for (j = 0; j < 20; j++) { kbhit(); delay(j / 7); }",
	"for (j = 0; j < 20; j++) { kbhit(); bioskey(1); delay(2); delay(2); }",
	"for (j = 0; j < 20; j++) { kbhit(); delay(1); } mark(time(0));",
	"if (i % 7 == 6) { for (j = 0; !kbhit(); j++); mark(j); mark(getch()); }",
	"if (i % 8 == 7) { for (j = 0; !kbhit() && j < 20000; j++) delay(1); mark(j); }",
	"if (i % 9 == 8) { for (j = 0; !kbhit(); j++) if (j % 300 == 0) mark(j); getch(); }",
	"if (i == 5) for (j = 0; j < 3; j++) { kbhit(); delay(1); for (k = 0; k < 22000; k++) delay(0); }",
	"r.x.ax = 3; int86(0x33, &r, &r); mark(r.x.bx + r.x.cx);", "r.x.ax = 1; int86(0x33, &r, &r);",
}

func randomProgram(random *rand.Rand) string {
	var code strings.Builder
	code.WriteString("mark(n) { static at; putpixel(at++ % 640, (unsigned)n % 480, WHITE); }\n")
	fmt.Fprintf(&code, "main() { int i, j, k; union REGS r; %s for (i = 0; i < 20; i++) {\n", startGraphics)
	for range 2 + random.IntN(5) {
		code.WriteString(statements[random.IntN(len(statements))] + "\n")
	}
	return code.String() + "} }"
}

func randomRun(random *rand.Rand) (r run) {
	keys := []bios.Key{bios.KeyUp, bios.KeyP, bios.KeyEnter}
	for range random.IntN(12) {
		r.end += recording.Step(random.IntN(3) * random.IntN(12))
		event := recording.Press(r.end, keys[random.IntN(len(keys))])
		if random.IntN(4) == 0 {
			event = mouseAt(r.end, int16(random.IntN(99)), 0, recording.Buttons(random.IntN(2)))
		}
		r.events = append(r.events, event)
	}
	r.end += 1 + recording.Step(random.IntN(30))
	if random.IntN(3) > 0 {
		r.newRule = move.Pace{Drawings: random.IntN(3)}.NewRule
	}
	return r
}

func counts(m *machine.Machine) string {
	return fmt.Sprintf("step %d, %d delays, %d polls, %v", m.Step, m.Delays, m.Polls(), m.Clock)
}

func TestRandomProgramsShowTheSameWithoutPromises(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2008, 11))
	for i := range 150 {
		code, r := randomProgram(random), randomRun(random)
		compiler := tc2
		if i%2 == 1 {
			compiler = tc3
		}
		p := build(t, write(t, code), compiler)
		p.checkPromises(t, code, r)
	}
}

// onWindows are the same for a console program, which also asks for the keys that are held down.
var onWindows = []string{
	"mark(_kbhit());", "_kbhit();", "mark(clock());", "Sleep(3);", "Sleep(i);", "if (_kbhit()) mark(_getch());",
	"mark(GetAsyncKeyState(VK_UP));", "if (GetAsyncKeyState('P')) mark(i);", `system("cls");`,
	"for (j = 0; j < 700 && !_kbhit(); j++); mark(j);", "for (j = 0; j < 5; j++) { _kbhit(); Sleep(1); }",
	"if (i % 7 == 6) { for (j = 0; !_kbhit() && !GetAsyncKeyState(VK_UP); j++); mark(j); }",
}

func TestRandomConsoleProgramsShowTheSameWithoutPromises(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2008, 11))
	for range 60 {
		code := `void mark(int n) { printf("%d ", n); } main() { int i, j; for (i = 0; i < 20; i++) {`
		for range 2 + random.IntN(5) {
			code += onWindows[random.IntN(len(onWindows))] + "\n"
		}
		code += "} }"
		build(t, writeForWindows(t, code), windows).checkPromises(t, code, randomRun(random))
	}
}

// checkPromises plays a program with and without them.
func (p program) checkPromises(t *testing.T, code string, r run) {
	t.Helper()
	cheap, cheapErr := p.play(t.Context(), r)
	r.noPromises = true
	plain, plainErr := p.play(t.Context(), r)
	showSame := cheap.frames == plain.frames && slices.Equal(cheap.pictures, plain.pictures)
	if cheapErr != nil || plainErr != nil || !showSame || counts(cheap.Machine) != counts(plain.Machine) {
		t.Fatalf("%s\n%+v\nwith promises: %v, %s\nwithout: %v, %s",
			code, r, cheapErr, counts(cheap.Machine), plainErr, counts(plain.Machine))
	}
}

// A countingRule counts the polls that the machine sees.
type countingRule struct {
	machine.StepRule
	polls *int
}

func (r countingRule) Polled(m *machine.Machine, found bios.Key) {
	*r.polls++
	r.StepRule.Polled(m, found)
}

func TestTheMachineSeesFewOfAMovesPolls(t *testing.T) {
	const moves, roundsOfAMove = 5, 600
	var polls int
	r := run{end: moves, newRule: func() machine.StepRule { return countingRule{move.Pace{}.NewRule(), &polls} }}
	s, err := ourSnake(t).play(t.Context(), r)
	if err != nil || s.Delays != moves*roundsOfAMove || polls > 5*moves {
		t.Errorf("it has seen %d polls and %d delays; %v", polls, s.Delays, err)
	}
}
