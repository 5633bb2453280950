// Package library is the C library that programs get: Borland's, and a little of Windows.
//
// Whatever touches the screen, the keyboard or the clock is one entry in the table of
// calls. The prototype in its header and the C function that sends it down a
// pipe are both made from that entry, and a [Session] serves it on a machine.
package library

import (
	"regexp"
	"slices"
	"strings"
)

// A kind says how a call is served.
type kind int

const (
	draws    kind = iota // needs graphics mode, and is logged
	measures             // needs graphics mode
	prints               // is logged
	plain
	waits // turns to the keyboard or lets time pass, which may take a player any time
)

// A call is one function of the C library.
type call struct {
	kind kind
	// signature is its prototype. Numbers go to do as arguments, and so does an "int *",
	// which gets a word of the reply back. A "const char *text" goes as the request's data,
	// and any other pointer gets the reply's data, as does a result of "char *".
	signature string
	do        func(*Session, *request)
	// sends, if not "", is the size in C of the data at the call's const pointer.
	sends string
	// body, if not "", is C that may answer without the pipe. In it, remote is the usual function.
	body string

	header string // that declares it, or "" if only the runtime calls it
	prototype
}

func def(k kind, signature string, do func(*Session, *request)) call {
	return call{kind: k, signature: signature, do: do}
}

func (c call) sending(size string) call {
	c.sends = size
	return c
}

func (c call) inC(body string) call {
	c.body = body
	return c
}

// A prototype is a signature taken apart.
type prototype struct {
	result, name string
	parameters   []parameter
}

type parameter struct{ kind, name string }

func (p parameter) isNumber() bool { return !strings.Contains(p.kind, "*") }
func (p parameter) isWord() bool   { return p.kind == "int *" }
func (p parameter) isInput() bool  { return !p.isNumber() && strings.HasPrefix(p.kind, "const") }

var declarator = regexp.MustCompile(`^\s*(.*?)\s*(\w+)$`)

func parsePrototype(signature string) (p prototype) {
	head, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	match := declarator.FindStringSubmatch(head)
	p.result, p.name = match[1], match[2]
	for text := range strings.SplitSeq(list, ",") {
		if match := declarator.FindStringSubmatch(text); text != "void" {
			p.parameters = append(p.parameters, parameter{match[1], match[2]})
		}
	}
	return p
}

func in(header string, calls []call) []call {
	for i := range calls {
		calls[i].header, calls[i].prototype = header, parsePrototype(calls[i].signature)
	}
	return calls
}

// table has all the calls. A call's number on the pipe is its index.
var table = slices.Concat(
	in("", sessionCalls), in("", recorderCalls),
	in("graphics.h", graphicsCalls), in("conio.h", conioCalls), in("bios.h", biosCalls), in("dos.h", dosCalls),
	in("windows.h", windowsCalls), in("", runtimeCalls),
)
