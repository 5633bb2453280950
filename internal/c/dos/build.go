package dos

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"regexp"
	"strings"
	"time"

	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
)

const buildTime = time.Minute

// An Executable is the program that a [Box] has last built.
type Executable struct {
	box    *Box
	source *source.Program
}

var (
	complaint  = regexp.MustCompile(`(?m)^(?:Error|Fatal):? *(?:\S+ \d+:)? *(.*?)$|^Undefined symbol.*\w`)
	undefined  = regexp.MustCompile(`Undefined symbol '?_?(\w+)'?.* in module`)
	duplicated = regexp.MustCompile(`(?i)\b_(\w+) defined in module \S+ is duplicated in module stubs`)
	tooLarge   = regexp.MustCompile(`(?i)exceeds 64k|overflow|too much (global data|code)`)
)

// Build compiles a program as its author would have: in the small memory model, unless it does not fit.
func (b *Box) Build(ctx context.Context, program *source.Program) (*Executable, error) {
	name := "PROGRAM.C"
	switch {
	case program.Platform == platform.WindowsConsole || program.Language == source.StandardCPP:
		return nil, fmt.Errorf("%s is not a program for DOS, so Turbo C cannot build it", program.Path)
	case program.Language == source.TurboCPP && b.tc.Platform == platform.TurboC2:
		return nil, fmt.Errorf("%s is C++, which %s cannot build; it needs Turbo C++ 3.0", program.Path, b.tc.Name)
	case program.Language == source.TurboCPP:
		name = "PROGRAM.CPP"
	case program.UsesGraphics() && b.tc.files["EGAVGA.BGI"] == "":
		return nil, fmt.Errorf("%s needs EGAVGA.BGI, which is neither beside %s nor in BGI", program.Path, b.tc.Compiler)
	}
	const registering = "#define registerbgidriver __bgi_register\n#define registerbgifont __bgi_register\n"
	if err := b.writeText(name, fmt.Sprintf("%s#line 1 %q\n%s", registering, source.PartName(0), program.Code)); err != nil {
		return nil, err
	}
	for model, own := "s", ""; ; {
		log, err := b.compile(ctx, name, model, own)
		failure := explain(program, log)
		if err != nil {
			return nil, fmt.Errorf("%s: %s has not built it: %w", program.Path, b.tc.Name, err)
		}
		switch twice := duplicated.FindStringSubmatch(log); {
		case twice != nil && !strings.Contains(own, "OWN_"+twice[1]+"\n"): // the program has its own
			own += "#define OWN_" + twice[1] + "\n"
		case tooLarge.MatchString(log) && model == "s":
			model = "l"
		case failure.Error() != "":
			return nil, failure
		default:
			if _, err := os.Stat(b.tool("PROGRAM.EXE")); err != nil {
				return nil, fmt.Errorf("%s: %s has not built it:\n%.2000s", program.Path, b.tc.Name, log)
			}
			return &Executable{b, program}, nil
		}
	}
}

func (b *Box) compile(ctx context.Context, name, model, own string) (log string, err error) {
	os.Remove(b.tool("PROGRAM.EXE"))
	libraries := ""
	if b.tc.files["GRAPHICS.LIB"] != "" {
		libraries = "graphics.lib"
	}
	err = cmp.Or(b.writeText("STUBS.C", own+recorderFile("stubs.c")),
		b.order(ctx, fmt.Sprintf("tcc -m%s -w- -Iy:\\ -Ly:\\ %s stubs.c %s > build.log\n", model, name, libraries)))
	if err == nil {
		err = b.awaitJob(ctx, buildTime)
	}
	text, _ := os.ReadFile(b.tool("BUILD.LOG"))
	return strings.ReplaceAll(string(text), "\r", ""), err
}

// explain turns Turbo C's output into complaints about lines of the user's file.
func explain(program *source.Program, log string) *source.BuildError {
	failure := &source.BuildError{}
	for _, match := range complaint.FindAllStringSubmatch(log, -1) {
		if name := undefined.FindStringSubmatch(match[0]); name != nil {
			failure.Unlinked = true
			failure.Add(program, program.FirstUse(name[1]), "Turbo C lacks "+name[1]+", and the program does not define it")
		} else {
			failure.Add(program, program.FindPlace(match[0]), "compile error: "+match[1])
		}
	}
	return failure
}
