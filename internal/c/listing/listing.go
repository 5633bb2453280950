// Package listing recognises copies of the two forum listings, and repairs them.
// It is the only part of the C tools that knows the snake games.
package listing

import (
	"fmt"
	"regexp"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
	"bgisnake/internal/recording"
)

// boardNames are the board listing's own. An edited copy keeps at least a few.
var boardNames = []string{
	"BoardWidth", "BoardLeft", "CellSize", "TotalScore", "TextScore", "TextCache", "FrameTime", "FoodEaten", "headDirection",
	"GetKeyCode", "NextCell", "NextFood", "PutCell", "DisplayInfo", "IsAvailable", "DrawGameOver", "dr_left",
}

// IsBoard reports whether a program is a copy of the board listing.
func IsBoard(p *source.Program) bool {
	const enough = 5
	if !p.UsesGraphics() {
		return false
	}
	found := 0
	for _, name := range boardNames {
		if p.Uses(name) {
			found++
		}
	}
	return found >= enough
}

var unguardedTurn = regexp.MustCompile(`KEYDOWN\s*\(\s*\w+\s*\)\s*\)[\s{]*dir\s*=\s*'[wasd]'\s*;`)

// NearestGame returns the game to hold a program against, judging by its looks.
func NearestGame(p *source.Program) (recording.Game, error) {
	switch {
	case p.UsesGraphics():
		return recording.Board, nil
	case p.Platform != platform.WindowsConsole:
		return "", fmt.Errorf("%s is neither game: it does not call initgraph as the board game does, nor include windows.h as the console game does; "+
			"to compare it with something else, use --with or --dos", p.Path)
	case len(unguardedTurn.FindAllString(p.Code, -1)) == 4:
		return recording.ConsoleFirst, nil
	}
	return recording.Console, nil
}

// IsConsole reports whether a program takes its keys as the console listing does:
// held down while it plays, and typed only to answer a getchar.
func IsConsole(p *source.Program) bool {
	return p.Platform == platform.WindowsConsole && p.Uses("GetAsyncKeyState") && p.Uses("getchar") && !p.Uses("kbhit", "_kbhit", "scanf", "cin", "gets")
}
