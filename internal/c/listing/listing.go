// Package listing recognises copies of the two forum listings, and repairs them.
// It is the only part of the C tools that knows the snake games.
package listing

import (
	"regexp"
	"strings"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

// boardNames are the board listing's own. An edited copy keeps at least a few.
var boardNames = []string{
	"BoardWidth", "BoardLeft", "CellSize", "TotalScore", "TextScore", "TextCache", "FrameTime", "FoodEaten",
	"headDirection",
	"GetKeyCode", "NextCell", "NextFood", "PutCell", "DisplayInfo", "IsAvailable", "DrawGameOver", "dr_left",
}

// consoleNames are the console listing's.
var consoleNames = strings.Fields(`MY_POINT GameStatus snack pt_tar game_state EndGame InitMap RandTarget
	InMap RefreshMap ShowMap NextState SetDirection GameMainLoop`)

// IsBoard reports whether a program is a copy of the board listing.
func IsBoard(p *source.Program) bool { return p.UsesGraphics() && usesSeveral(p, boardNames) }

// IsConsole reports whether a program is a copy of the console listing.
func IsConsole(p *source.Program) bool {
	return p.Platform == platform.WindowsConsole && usesSeveral(p, consoleNames)
}

func usesSeveral(p *source.Program, names []string) bool {
	const enough = 5
	found := 0
	for _, name := range names {
		if p.Uses(name) {
			found++
		}
	}
	return found >= enough
}

// revisedFunction is the one that the console post gives again after its listing.
const revisedFunction = "SetDirection"

// Readings is [source.File.Readings], but if revised, a copy of the console post gets the post's revision.
// In no other program does a function that is given again replace the first.
func Readings(file *source.File, revised bool) ([]source.Program, error) {
	programs, err := file.Readings()
	if err != nil || !IsConsole(&programs[len(programs)-1]) {
		return programs, err
	}
	withRevision, err := file.Readings(revisedFunction)
	if err != nil || revised {
		return withRevision, err
	}
	for i := range programs {
		programs[i].Notices = withRevision[i].Notices // the revision is left out on purpose
	}
	return programs, nil
}

// CopyOf returns the game whose listing a program is a copy of, or "".
func CopyOf(p *source.Program) recording.Game {
	if !IsBoard(p) && !IsConsole(p) {
		return ""
	}
	return NearestGame(p)
}

// CommonGame returns the game that two programs both play, whichever comes first, or "".
// One of them must be a copy of its listing.
func CommonGame(a, b *source.Program) recording.Game {
	first, second := NearestGame(a), NearestGame(b)
	switch {
	case CopyOf(a) == "" && CopyOf(b) == "":
		return ""
	case first == second:
		return first
	case first.IsConsole() && second.IsConsole():
		return recording.Console
	}
	return ""
}

var unguardedTurn = regexp.MustCompile(`KEYDOWN\s*\(\s*\w+\s*\)\s*\)[\s{]*dir\s*=\s*'[wasd]'\s*;`)

// NearestGame returns the game that a program could be held against, judging by its looks, or "".
func NearestGame(p *source.Program) recording.Game {
	switch {
	case p.UsesGraphics():
		return recording.Board
	case p.Platform != platform.WindowsConsole:
		return ""
	case len(unguardedTurn.FindAllString(p.Code, -1)) == 4:
		return recording.ConsoleFirst
	}
	return recording.Console
}

// CountsMoves reports whether a program that plays a game must have its steps counted by the move rule.
// The rule needs polls that find no key, which a console program that reads keystrokes need not make.
// For that, and for one of another design, a move is a Sleep.
func CountsMoves(p *source.Program, game recording.Game) bool {
	if game.IsConsole() {
		return IsConsole(p) && p.Uses("GetAsyncKeyState") && !p.Uses("kbhit", "_kbhit")
	}
	return game == recording.Board
}

var (
	// discardedInput is a statement that waits for typed input or flushes it, and does nothing with it.
	discardedInput = regexp.MustCompile(`[;{}](?:\s*(?:getchar\s*\(|fflush\s*\(\s*stdin|` +
		`(?:std::)?cin\s*\.\s*(?:get|sync|clear|ignore)\s*\()\s*\)\s*;)+`)
	typedInput = regexp.MustCompile(`\b(?:getchar|_?kbhit|scanf|scanf_s|cin|gets|gets_s|stdin)\b`)
)

// ReadsOnlyEnter reports whether a program reads typed lines as the console listing does:
// only to wait, and never for their text.
func ReadsOnlyEnter(p *source.Program) bool {
	return !typedInput.MatchString(discardedInput.ReplaceAllString(p.Shape(), ";"))
}
