package dos

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
)

const buildTime = time.Minute

// An Executable is the program that a [Box] has last built.
type Executable struct {
	// Changes say what had to be changed in the user's text for Turbo C to take it.
	// Each is a sentence that starts with FILE:LINE, or with FILE if it is about no one line.
	Changes []string

	box    *Box
	source *source.Program
}

var (
	complaint  = regexp.MustCompile(`(?m)^(?:Error|Fatal):? *(?:\S+ \d+:)? *(.*?)$|^Undefined symbol.*\w`)
	undefined  = regexp.MustCompile(`Undefined symbol '?_?(\w+)'?.* in module`)
	twoModules = regexp.MustCompile(`\b_?(\w+)(?:\(.*\))? defined in module \S+ is duplicated in module`)
	duplicated = regexp.MustCompile(`(?i)\b_(\w+) defined in module \S+ is duplicated in module stubs`)
	tooLarge   = regexp.MustCompile(`(?i)exceeds 64k|overflow|too much (global data|code)`)
)

// Build compiles a program as its author would have: from their own text,
// and in the small memory model unless it does not fit.
func (b *Box) Build(ctx context.Context, program *source.Program) (*Executable, error) {
	switch {
	case program.Platform == platform.WindowsConsole || program.Language == source.StandardCPP:
		return nil, fmt.Errorf("%s is not a program for DOS, so Turbo C cannot build it", program.Path)
	case program.Language == source.TurboCPP && b.tc.Platform == platform.TurboC2:
		return nil, fmt.Errorf("%s is C++, which %s cannot build; it needs Turbo C++ 3.0", program.Path, b.tc.Name)
	case program.UsesGraphics() && b.tc.files["EGAVGA.BGI"] == "":
		return nil, fmt.Errorf("%s needs EGAVGA.BGI, which is neither beside %s nor in BGI",
			program.Path, b.tc.Compiler)
	}
	changes, err := buildWithFewestChanges(program, b.tc.Name, func(units []source.Unit) error {
		return b.buildUnits(ctx, program, units)
	})
	if err != nil {
		return nil, err
	}
	return &Executable{Changes: changes, box: b, source: program}, nil
}

// buildUnits makes PROGRAM.EXE from one form of the program's text.
func (b *Box) buildUnits(ctx context.Context, program *source.Program, units []source.Unit) error {
	modules, err := b.writeModules(program, units)
	if err != nil {
		return err
	}
	for model, own := "s", ""; ; {
		log, err := b.compile(ctx, modules, model, own)
		if err != nil {
			return fmt.Errorf("%s: %s has not built it: %w", program.Path, b.tc.Name, err)
		}
		failure := explain(program, log)
		twice := duplicated.FindStringSubmatch(log)
		switch {
		case twice != nil && !strings.Contains(own, "OWN_"+twice[1]+"\n"): // the program has its own
			own += "#define OWN_" + twice[1] + "\n"
		case tooLarge.MatchString(log) && model == "s":
			model = "l"
		case failure.Error() != "":
			return failure
		case !b.hasTool("PROGRAM.EXE"):
			return fmt.Errorf("%s: %s has not built it:\n%.2000s", program.Path, b.tc.Name, log)
		default:
			return nil
		}
	}
}

// prologue stands before each program. Turbo C lets nobody define __DATE__ and __TIME__, so they get other names.
const prologue = `#define registerbgidriver __bgi_register
#define registerbgifont __bgi_register
#define __inportb__ __bgi_inportb
#define __inportw__ __bgi_inportw
#define __outportb__ __bgi_outportb
#define __outportw__ __bgi_outportw
#define __BGI__DATE__ "` + platform.BuildDate + `"
#define __BGI__TIME__ "` + platform.BuildTime + `"
`

// clockMacro also matches comments and literals, so that a name inside them is passed over.
var clockMacro = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\.)*'|` +
	`\b__(?:DATE|TIME)__\b`)

// compilerInput returns the bytes of the file that Turbo C gets for a unit.
func compilerInput(unit source.Unit) string {
	return clockMacro.ReplaceAllStringFunc(unit.Bytes, func(match string) string {
		if strings.HasPrefix(match, "__") {
			return "__BGI" + match
		}
		return match
	})
}

// writeModules writes a module for each unit, and returns the names of their files.
func (b *Box) writeModules(program *source.Program, units []source.Unit) (modules []string, err error) {
	for _, unit := range units {
		module := fmt.Sprintf("UNIT%d.C", unit.Part)
		if program.LanguageOf(unit) != source.C {
			module += "PP"
		}
		// In C++, assert shows the real name of the file whatever #line says, so the text's file has the part's name.
		part := source.PartName(unit.Part)
		err := cmp.Or(b.writeText(module, fmt.Sprintf("%s#include %q\n", prologue, part)),
			b.writeText(strings.ToUpper(part), compilerInput(unit)))
		if err != nil {
			return nil, err
		}
		modules = append(modules, module)
	}
	return modules, nil
}

// buildBatch returns the commands that compile some modules, and link them as LINK.RSP says.
// One call of tcc would do both, but a command of DOS has at most 127 characters.
func buildBatch(modules []string, model string) string {
	const modulesInACommand = 6
	batch := "echo Building > build.log\n"
	for some := range slices.Chunk(modules, modulesInACommand) {
		batch += fmt.Sprintf("tcc -c -m%s -w- -It:\\ %s >> build.log\n", model, strings.Join(some, " "))
		batch += "if errorlevel 1 goto end\n"
	}
	return batch + "tlink /c /x @link.rsp >> build.log\n:end\n"
}

// linkOrders returns what tcc would tell the linker: the objects, the executable, no map, and the libraries.
func (b *Box) linkOrders(modules []string, model string) string {
	objects := "c0" + model
	for _, module := range modules {
		objects += "+\n" + strings.TrimSuffix(module, path.Ext(module))
	}
	libraries := fmt.Sprintf("emu math%s c%[1]s", model)
	if b.tc.files["GRAPHICS.LIB"] != "" {
		libraries = "graphics " + libraries
	}
	return objects + "\nPROGRAM\n\n" + libraries + "\n"
}

func (b *Box) compile(ctx context.Context, modules []string, model, own string) (log string, err error) {
	os.Remove(b.tool("PROGRAM.EXE"))
	modules = append(slices.Clip(modules), "STUBS.C")
	err = cmp.Or(b.writeText("STUBS.C", own+recorderFile("stubs.c")),
		b.writeText("LINK.RSP", b.linkOrders(modules, model)),
		b.order(ctx, buildBatch(modules, model)))
	if err == nil {
		err = b.awaitJob(ctx, buildTime)
	}
	if err != nil {
		b.stop() // the next job starts DOSBox afresh
	}
	return b.buildLog(), err
}

// buildLog returns what Turbo C has last printed, if anything.
func (b *Box) buildLog() string {
	text, _ := os.ReadFile(b.tool("BUILD.LOG"))
	return strings.ReplaceAll(string(text), "\r", "")
}

const compileError = "compile error: "

// explain turns Turbo C's output into complaints about lines of the user's file.
func explain(program *source.Program, log string) *source.BuildError {
	failure := &source.BuildError{}
	for _, match := range complaint.FindAllStringSubmatch(log, -1) {
		missing, twice := undefined.FindStringSubmatch(match[0]), twoModules.FindStringSubmatch(match[0])
		switch {
		case missing != nil:
			name := missing[1]
			failure.Unlinked = true
			failure.Add(program, program.FirstUse(name), "Turbo C lacks "+name+", and the program does not define it")
		case twice != nil:
			failure.AddDuplicate(program, twice[1])
		default:
			failure.Add(program, program.FindLocation(match[0]), compileError+match[1])
		}
	}
	return failure
}
