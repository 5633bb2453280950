// Package game ports two snake games from Chinese programming forums.
//
// [Board] is hoodlum1980's Turbo C game of March 2008, and [Console] is a Win32
// console game whose post names no author. Each keeps its listing's functions,
// names, order and blocking loops, so that the two can be read side by side,
// and each keeps its bugs, which comments mark with "Kept bug".
//
// A port knows nothing of windows, files or real time, and shares no state:
// any number can run at once.
package game
