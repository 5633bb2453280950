package c

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"bgisnake/internal/c/builtin"
	"bgisnake/internal/c/dos"
	"bgisnake/internal/c/native"
	"bgisnake/internal/c/source"
	"bgisnake/internal/platform"
)

// Build builds the first reading of a file that compiles. The caller must call [Program.Close].
//
// It goes to the built-in compiler, and to the host's only if ours refuses it, or if it is C++ of today for DOS.
func Build(ctx context.Context, file *source.File, options Options) (*Program, error) {
	readings, err := Read(file, options)
	if err != nil {
		return nil, err
	}
	isForBuiltin := readings[0].Language != source.StandardCPP || readings[0].Platform == platform.WindowsConsole
	readings = withCPP(readings, options)
	switch {
	case options.DOS != nil:
		return buildInDOS(ctx, readings, options.DOS)
	case options.Host || !isForBuiltin:
		return buildNative(ctx, readings)
	}

	program, err := buildFirst(readings, func(r Reading) (*Program, error) { return buildBuiltin(r, options) })
	if err == nil {
		program.noteLanguage(readings[0].Language)
	}
	refusal, isRefused := errors.AsType[*source.BuildError](err)
	if !isRefused {
		return program, err
	}
	program, hostErr := buildNative(ctx, readings)
	if hostErr != nil {
		return nil, cmp.Or(context.Cause(ctx), bothRefusals(refusal, hostErr))
	}
	notice := fmt.Sprintf("%s: the built-in compiler refuses this (%s), so %s has built the program, "+
		"which runs as native code", program.Name(refusal.Location), refusal.Message, program.Builder)
	if program.Platform != platform.WindowsConsole {
		notice += " with an int of 32 bits"
	}
	program.BuildNotices = append(program.BuildNotices, notice)
	program.Refusal = refusal
	return program, nil
}

// bothRefusals is for a program that neither compiler builds. If the host's
// has got past what stopped ours, the program's real fault may be the one that it has found.
func bothRefusals(ours *source.BuildError, hostErr error) error {
	hosts, hasRun := errors.AsType[*source.BuildError](hostErr)
	if !hasRun {
		return ours
	}
	isFurther := hosts.Location.Part == ours.Location.Part && hosts.Location.Line > ours.Location.Line
	if !isFurther {
		return ours
	}
	return fmt.Errorf("%w\nthe host's compiler takes that, but not this:\n%v", ours, hosts)
}

// withCPP adds a reading of a C program as C++. Turbo C++ can be set to take
// every source so, and some that are named .c need that.
func withCPP(readings []Reading, options Options) []Reading {
	r := readings[len(readings)-1]
	canBeCPP := options.DOS == nil || r.Platform == platform.TurboCPP3
	if r.Language != source.C || r.Platform == platform.WindowsConsole || !canBeCPP {
		return readings
	}
	r = r.forPlatform(*cmp.Or(options.Compiler, new(platform.TurboCPP3)))
	r.Language = source.TurboCPP
	return append(slices.Clip(readings), r)
}

// noteLanguage tells of a program that is not in the language that it seemed to be in.
func (p *Program) noteLanguage(first source.Language) {
	if p.Language != first {
		notice := fmt.Sprintf("%s: %s refuses it as C; it was built as C++", p.Path, p.Builder)
		p.BuildNotices = append(p.BuildNotices, notice)
	}
}

// forPlatform returns a copy of the reading.
func (r Reading) forPlatform(p platform.Platform) Reading {
	r.Program = new(*r.Program)
	r.Platform = p
	return r
}

// buildBuiltin gives Turbo C++ 3.0 what Turbo C 2.0 cannot build, unless the user has chosen.
func buildBuiltin(r Reading, options Options) (*Program, error) {
	executable, err := builtin.Build(r.Program)
	if err != nil && options.Compiler == nil && r.Platform == platform.TurboC2 {
		if program, err := buildBuiltin(r.forPlatform(platform.TurboCPP3), options); err == nil {
			return program, nil
		}
	}
	if err != nil {
		return nil, err
	}
	name := fmt.Sprint("the built-in compiler as ", r.Platform)
	switch {
	case r.Platform == platform.WindowsConsole:
		name = fmt.Sprint("the built-in compiler for ", r.Platform)
	case executable.IsLarge():
		name += " in the large model"
	}
	return &Program{
		Reading: r, Builder: name, IsBuiltIn: true, BuildNotices: executable.Notices,
		Locations: executable.Locations, run: executable.Run,
	}, nil
}

// Traceable returns the program as the built-in compiler has it: itself, or a stand-in for a build by Turbo C.
// It is nil for the host's build, and for one that ours refuses.
func (p *Program) Traceable() *Program {
	if p.IsBuiltIn {
		return p
	}
	if p.inDOS {
		p.buildingStandIn.Do(func() { p.standIn, _ = buildBuiltin(p.Reading, Options{Compiler: &p.Platform}) })
	}
	return p.standIn
}

func buildNative(ctx context.Context, readings []Reading) (*Program, error) {
	return buildFirst(readings, func(r Reading) (*Program, error) {
		name, err := native.CompilerName(ctx, r.Language)
		if err != nil {
			return nil, err
		}
		executable, err := native.Build(ctx, r.Program)
		if err != nil {
			return nil, err
		}
		return &Program{Reading: r, Builder: name, run: executable.Run, close: executable.Close}, nil
	})
}

func buildInDOS(ctx context.Context, readings []Reading, tc *dos.TurboC) (*Program, error) {
	box, err := dos.Open(ctx, tc)
	if err != nil {
		return nil, err
	}
	program, err := buildFirst(readings, func(r Reading) (*Program, error) {
		executable, err := box.Build(ctx, r.Program)
		if err != nil {
			return nil, err
		}
		p := &Program{Reading: r, Builder: tc.Name, BuildNotices: executable.Changes, inDOS: true}
		p.run, p.close = executable.Run, box.Close
		p.noteLanguage(readings[0].Language)
		return p, nil
	})
	if err != nil {
		box.Close()
	}
	return program, err
}

// buildFirst returns the first reading that builds, or else the error that is likeliest to help.
func buildFirst(readings []Reading, build func(Reading) (*Program, error)) (*Program, error) {
	var reported error
	for _, r := range readings {
		program, err := build(r)
		failure, isSources := errors.AsType[*source.BuildError](err)
		if !isSources {
			return program, err
		}
		isAsCPP := r.Language != readings[0].Language
		// If a source file's listing lacks something, that stands in what was taken for prose.
		lacksProse := failure.Unlinked && source.IsSourceName(r.Path)
		if reported == nil || !isAsCPP && !lacksProse {
			reported = err
		}
	}
	return nil, reported
}
