package explore

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"bgisnake/internal/c"
	"bgisnake/internal/c/source"
	"bgisnake/internal/coverage"
	"bgisnake/internal/machine"
	"bgisnake/internal/recording"
	"bgisnake/internal/reference"
)

// A subject is a C program in which the lines that a game should reach say so.
type subject struct {
	*c.Program
	explorer *Explorer
}

const wanted = "/* wanted */"

func newSubject(t *testing.T, code string) subject {
	file, err := source.Load(reference.Write(t, "subject.c", "#include <dos.h>\n#include <graphics.h>\n"+code))
	if err != nil {
		t.Fatal(err)
	}
	program, err := c.Build(t.Context(), file, c.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	s := subject{Program: program}
	target := Target{Program: s.onMachine}
	for _, location := range program.Locations() {
		target.IsOwn = append(target.IsOwn, location.Line != 0)
	}
	// It is told of no keys, so it has to find them.
	s.explorer = &Explorer{Series: Series{Seed: 1}, Targets: []Target{target}, Effort: Effort{Work: 500e6, Runs: 150}}
	return s
}

func (s subject) onMachine(
	ctx context.Context, setup recording.Setup, tracer *coverage.Tracer, timeout time.Duration,
) machine.Program {
	var options c.RunOptions
	options.Seed, options.Tracer, options.Timeout = setup.Seed, tracer, timeout
	if timeout == usualTimeout {
		options.Timeout = time.Second / 10
	}
	return s.OnMachine(ctx, options)
}

func (s subject) games(t *testing.T, count int) (games []recording.Recording) {
	for index := range count {
		rec, err := s.explorer.Game(t.Context(), index)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, rec)
	}
	return games
}

// playBack returns the wanted lines that some recordings do not reach, and how many of them hang.
func (s subject) playBack(t *testing.T, games []recording.Recording) (missed []int, hangs int) {
	for i, line := range strings.Split(s.Parts[0].Content, "\n") {
		if strings.Contains(line, wanted) {
			missed = append(missed, i+1)
		}
	}
	if missed == nil {
		t.Fatal("no line is wanted")
	}
	locations := s.Locations()
	tracer := &coverage.Tracer{OnReach: func(point coverage.Point) {
		missed = slices.DeleteFunc(missed, func(line int) bool { return line == locations[point].Line })
	}}
	for _, rec := range games {
		program := s.onMachine(t.Context(), rec.Setup, tracer, usualTimeout)
		_, err := machine.Run(t.Context(), program, machine.NewScript(rec), machine.Observers{})
		if errors.Is(err, machine.ErrHung) {
			hangs++
		}
	}
	return missed, hangs
}

var puzzles = map[string]string{
	"keys in a row": `main() {
		if (getch() != 'x' || toupper(getch()) != 'Y' || getch() - '0' != 7 || bioskey(0) != 0x4400)
			return;
		puts("open"); /* wanted */
	}`,
	"a form": `main() {
		char name[130];
		int age, code;
		gets(name);
		scanf("%d%d", &age, &code);
		if (age >= 1000 && age < 1002 && code == -31415 && !strcmp(name, "Ada L."))
			puts("welcome"); /* wanted */
	}`,
	"a password that is read key by key": `main() {
		char word[200];
		int length = 0;
		while (length < 199 && (word[length] = getch()) != 13)
			length++;
		word[length] = 0;
		if (!strcmp(word, "admin"))
			puts("welcome"); /* wanted */
	}`,
	"a word to guess, with no wrong letter": `main() {
		char *word = "quiz", seen = 0;
		int i, key, isRight = 1;
		while (isRight) {
			key = getch();
			for (i = isRight = 0; i < 4; i++)
				if (key == word[i])
					isRight = seen |= 1 << i;
			if (!memcmp(&seen, "\17", 1))
				puts("won"); /* wanted */
		}
	}`,
	"a game that any key ends": `main() {
		char name[130];
		int x = 0;
		gets(name);
		while (!kbhit()) {
			gotoxy(1, 1);
			cprintf("%d", x);
			delay(10);
			if (!(++x / 2500))
				continue;
			puts("level 2"); /* wanted */
		}
	}`,
	"a line with its end": `#include <stdio.h>
	main() {
		char line[200];
		if (!strcmp(fgets(line, 200, stdin), "admin\n"))
			puts("welcome"); /* wanted */
	}`,
	"buttons that share a function": `union REGS r;
	in(left, top) { return r.x.cx > left && r.x.cx < left + 9 && r.x.dx > top && r.x.dx < top + 9; }
	main() {
		int d = 0, m, i;
		initgraph(&d, &m, "");
		for (i = 0; i < 2000; i++) {
			r.x.ax = 3;
			int86(0x33, &r, &r);
			if (r.x.bx == 1 && in(100, 200))
				outtext("one"); /* wanted */
			if (r.x.bx == 1 && in(300, 400))
				outtext("two"); /* wanted */
		}
	}`,
	"a button in text mode": `main() {
		union REGS r;
		int i;
		for (i = 0; i < 300; i++) {
			r.x.ax = 3;
			int86(0x33, &r, &r);
			delay(10);
			if (r.x.bx && r.x.cx / 8 + 1 == 71 && r.x.dx == 8 * 20)
				puts("clicked"); /* wanted */
		}
	}`,
	"a far corner of a game with no delay": `main() {
		int x = 0, y = 0, key, fuel;
		for (fuel = 0; fuel < 900; fuel++) {
			key = kbhit() ? getch() : 0;
			x += (key == 'd') - (key == 'a');
			y += (key == 's') - (key == 'w');
			gotoxy(1, 1);
			cprintf("%d %d %d ", x, y, fuel);
			if (x * 3 > 100 && y * 3 < -40)
				puts("there"); /* wanted */
		}
	}`,
	"a menu behind a long calculation": `main() {
		long i;
		getch();
		for (i = 0; i < 5000000; i++);
		if (getch() == '#')
			puts("open"); /* wanted */
	}`,
}

func TestTheFirstGamesReachWhatIsHidden(t *testing.T) {
	for name, code := range puzzles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSubject(t, code)
			if missed, hangs := s.playBack(t, s.games(t, 5)); len(missed) > 0 || hangs > 0 {
				t.Errorf("they miss the lines %v, and %d hang", missed, hangs)
			}
		})
	}
}

func TestOneGameHangsAndTheOthersGoOn(t *testing.T) {
	t.Parallel()
	s := newSubject(t, `main() {
		getch();
		for (;;) {
			int key = bioskey(0);
			while (key == 0x1c0d);
			if (key == 0x4400)
				puts("F10"); /* wanted */
		}
	}`)
	// The first game is blind, and may hang too.
	missed, hangs := s.playBack(t, s.games(t, 20)[1:])
	if len(missed) > 0 || hangs != 1 {
		t.Errorf("they miss the lines %v, and %d hang", missed, hangs)
	}
}

func TestAHangOfBothDoesNotHideOneOfASide(t *testing.T) {
	t.Parallel()
	const shared = `main() {
		int n = 0;
		scanf("%d", &n);
		if (n == 555)
			for (;;) n++;`
	s := newSubject(t, shared+`
		if (n == 777)
			for (;;) n--; /* wanted */
	}`)
	s.explorer.Targets = slices.Concat(newSubject(t, shared+"}").explorer.Targets, s.explorer.Targets)
	missed, hangs := s.playBack(t, s.games(t, 6))
	if len(missed) > 0 || hangs != 2 {
		t.Errorf("they miss the lines %v, and %d hang", missed, hangs)
	}
}

func TestTheGamesDependOnlyOnTheSeed(t *testing.T) {
	code := puzzles["a form"]
	want := newSubject(t, code).games(t, 9)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))

	again := newSubject(t, code)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := again.explorer.Game(cancelled, 1); err == nil {
		t.Error("a game was made after the end")
	}
	if got := again.games(t, 9); !reflect.DeepEqual(got, want) {
		t.Error("the same seed gives other games")
	}
	other := newSubject(t, code)
	other.explorer.Seed = 2
	if reflect.DeepEqual(other.games(t, 2)[1], want[1]) {
		t.Error("another seed gives the same game")
	}
}
