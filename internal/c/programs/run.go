package programs

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"bgisnake/internal/c/cc"
	"bgisnake/internal/c/libc"
	"bgisnake/internal/c/vm"
	"bgisnake/internal/platform"
)

// A Target is a compiler with a language and a memory model.
type Target struct {
	Platform     platform.Platform
	IsCPP, Large bool
}

var errEndless = errors.New("the program does not end")

// Run builds a source with the built-in compiler, and returns what it prints. It must read nothing.
func Run(source string, target Target) (printed string, err error) {
	library := cc.Library{Header: libc.Header, Source: libc.Source, Has: libc.Has}
	options := cc.Options{Platform: target.Platform, Large: target.Large, Library: library}
	result, err := cc.Compile([]cc.Unit{{Name: "program.c", Text: source, IsCPP: target.IsCPP}}, options)
	if err != nil {
		return "", err
	}

	var m *vm.Machine
	var out printer
	refuse := func(message string) { m.Stop(errors.New(message)) }
	runtime := libc.New(libc.Environment{Platform: target.Platform, Console: &out, Seed: 1, Refuse: refuse})
	routines := make([]vm.Routine, len(result.Imports))
	for i, name := range result.Imports {
		routines[i], _ = runtime.Routine(name)
	}
	m = vm.New(result.Program, routines)
	m.OnSlice = func() {
		const mostInstructions = 100 * vm.Slice
		if m.Instructions() > mostInstructions {
			m.Stop(errEndless)
		}
	}
	err = runtime.Main(m)
	if err != nil {
		err = fmt.Errorf("%v: %w", m.Backtrace(), err)
	}
	runtime.Close()
	return strings.ReplaceAll(out.text.String(), "\r", ""), err
}

// A printer is a console without a keyboard.
type printer struct {
	libc.Console
	text bytes.Buffer
}

func (p *printer) Print(text []byte) { p.text.Write(text) }
