package token

import (
	"fmt"
	"strings"
)

// An Error is what a stage of the compiler has against a program.
type Error struct {
	Pos     Pos
	Message string
}

// Errorf returns an error at a place.
func Errorf(pos Pos, format string, args ...any) *Error {
	return &Error{pos, fmt.Sprintf(format, args...)}
}

func (e *Error) Error() string { return e.Pos.String() + ": " + e.Message }

// An ErrorList is several errors, in the order in which they were found.
type ErrorList []*Error

func (l ErrorList) Error() string {
	lines := make([]string, len(l))
	for i, e := range l {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Fail unwinds a stage from deep in its recursion, up to [Catch].
func Fail(pos Pos, format string, args ...any) { panic(Errorf(pos, format, args...)) }

// Catch calls do, and returns the error with which that has called [Fail], or nil.
func Catch(do func()) (err *Error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Error:
			err = r
		default:
			panic(r)
		}
	}()
	do()
	return nil
}

// An Extension is a use of something that the real compiler refuses, and ours takes since its meaning is plain.
type Extension struct {
	Pos  Pos
	What string // such as "a // comment"
}

// Arguments returns "1 argument", "2 arguments" and so on.
func Arguments(count int) string {
	if count == 1 {
		return "1 argument"
	}
	return fmt.Sprint(count, " arguments")
}
