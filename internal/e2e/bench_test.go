//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bgisnake/internal/reference"
)

// cpuTime is what the scheduler has charged to a process's threads and its children's.
func cpuTime(pid string) (total time.Duration) {
	tasks, _ := filepath.Glob("/proc/" + pid + "/task/*")
	for _, task := range tasks {
		var nanoseconds time.Duration
		stat, _ := os.ReadFile(task + "/schedstat")
		fmt.Sscan(string(stat), &nanoseconds)
		total += nanoseconds
		children, _ := os.ReadFile(task + "/children")
		for child := range strings.FieldsSeq(string(children)) {
			total += cpuTime(child)
		}
	}
	return total
}

// measureCPU reports the share of a core that a process takes over some seconds.
func measureCPU(b *testing.B, p *process, state string, period time.Duration) {
	pid := fmt.Sprint(p.Process.Pid)
	before := cpuTime(pid)
	time.Sleep(period)
	b.ReportMetric(100*(cpuTime(pid)-before).Seconds()/period.Seconds(), "%core-"+state)
	b.ReportMetric(0, "ns/op")
}

// The window is 1280x960 in these. A snake that runs straight lives for 18 moves, or 8 in the console game.

func BenchmarkCPUBoard(b *testing.B) {
	d := newDesktop(b, "1280x960")
	game := d.launch("--scale", "2")
	d.awaitTitle("Press an arrow")
	d.press("Right")
	measureCPU(b, game, "playing", 2*time.Second)
	d.press("p")
	d.awaitTitle("Paused")
	measureCPU(b, game, "paused", 5*time.Second)
	d.press("p")
	d.awaitTitle("Game over")
	measureCPU(b, game, "over", 5*time.Second)
}

func BenchmarkCPUConsole(b *testing.B) {
	d := newDesktop(b, "1280x960")
	game := d.launch("console", "--scale", "2")
	d.awaitTitle("Press an arrow")
	d.press("Left")
	measureCPU(b, game, "playing", 2*time.Second)
	d.awaitTitle("Game over")
	measureCPU(b, game, "over", 5*time.Second)
}

func BenchmarkCPUTerminal(b *testing.B) {
	c := newConsole(b, 24)
	game := c.play()
	c.awaitText("Press an arrow")
	c.keyboard.WriteString("\x1b[D")
	measureCPU(b, game, "playing", 2*time.Second)
	c.awaitText("Game over")
	measureCPU(b, game, "over", 5*time.Second)
}

func BenchmarkCPUBoardInC(b *testing.B) {
	d := newDesktop(b, "1280x960")
	program := d.launch("run", reference.Original(b, "board-post.txt"), "--scale", "2")
	d.awaitTitle("board-post")
	time.Sleep(time.Second / 4)
	measureCPU(b, program, "playing", 2*time.Second)
	d.press("p")
	time.Sleep(time.Second)
	measureCPU(b, program, "paused", 5*time.Second)
}

func BenchmarkCPUPollingLoopInC(b *testing.B) {
	d := newDesktop(b, "1280x960")
	d.write("poll.c", "main() { while (!kbhit()); }")
	program := d.launch("run", "poll.c", "--scale", "2")
	d.awaitTitle("poll.c")
	time.Sleep(time.Second)
	measureCPU(b, program, "polling", 5*time.Second)
}

// BenchmarkDrift plays 200 live moves with real keys, round a square, and
// compares the time from the first key to GAME OVER with the moves in the recording.
func BenchmarkDrift(b *testing.B) {
	const move, side, moves = 150 * time.Millisecond, 4, 200
	d := newDesktop(b, "640x480")
	d.launch("--record", "drift.keys")
	d.awaitTitle("Press an arrow")
	d.run("xdotool", "keydown", "Right")
	start := time.Now()
	d.run("xdotool", "keyup", "Right")
	for turn := 1; turn*side < moves; turn++ {
		time.Sleep(time.Until(start.Add(time.Duration(turn*side)*move + move/3)))
		d.press([]string{"Right", "Down", "Left", "Up"}[turn%4])
	}
	d.await("the end of the game", func() bool { return d.read("drift.keys") != "" })
	elapsed, words := time.Since(start), strings.Fields(d.read("drift.keys"))
	var made int
	fmt.Sscan(words[len(words)-2], &made)
	if made < moves {
		b.Fatalf("the snake died after %d moves", made)
	}
	b.ReportMetric(100*(elapsed.Seconds()/(float64(made)*move.Seconds())-1), "%drift")
	b.ReportMetric(0, "ns/op")
}

// BenchmarkFirstPicture is the whole command, from its start to the post's first frame.
func BenchmarkFirstPicture(b *testing.B) {
	u := newUser(b)
	for b.Loop() {
		u.run("bgisnake", "run", reference.Original(b, "board-post.txt"), "--trace", "--to", "0")
	}
}

// BenchmarkWork runs a sieve and the queens problem on the VM, and as the host's compiler builds them unoptimized.
func BenchmarkWork(b *testing.B) {
	u, source := newUser(b), reference.Path("speed/work.c")
	u.run("cc", "-O0", "-o", "work", source)
	for name, command := range map[string][]string{
		"built-in": {"bgisnake", "run", source, "--trace"}, "cc": {u.path("work")},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				u.run(command[0], command[1:]...)
			}
		})
	}
}

// BenchmarkCompareThePost is the whole command, with the compiler.
func BenchmarkCompareThePost(b *testing.B) {
	u := newUser(b)
	for b.Loop() {
		u.run("bgisnake", "compare", reference.Original(b, "board-post.txt"))
	}
}
