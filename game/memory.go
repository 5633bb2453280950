package game

import "bytes"

// This file has what the board game owes to the memory of Turbo C 2.0's executable.

// Kept bug "stale direction": PlayGame reads headDirection before it sets it.
// The stack slot still holds InitGame's gmode, VGAHI, which is 2 like dr_up.
// So before the first move Down is ignored and Left is taken.
const staleHeadDirection = drUp

// overlappingScore lays out TextScore[10] and, right behind it, TextCache[100].
//
// Kept bug "score overrun": "Score: 100" fills all ten bytes, so its terminator
// is TextCache's first, and the title overwrites it. Erasing the score then
// draws the title too, in black, through the right edge of the score box.
func overlappingScore() (textScore, textCache charArray) {
	memory := make(charArray, 10+100)
	return memory, memory[10:]
}

// A charArray is the memory from the start of a C array on, whoever owns the rest.
type charArray []byte

func (a charArray) strcpy(s string) { a[copy(a, s)] = 0 }

func (a charArray) String() string { return string(a[:bytes.IndexByte(a, 0)]) }
