package cli

import (
	"fmt"
	"slices"

	"bgisnake/internal/c/listing"
	"bgisnake/internal/platform"
)

func (b *builder) fellBack() bool { return b.refusal != nil }

// checkFallback refuses a side that the host's compiler has built in the place of ours, where the verdict would be
// taken for one about Turbo C. The host's has other sizes and another layout, so that verdict could be wrong.
func (cc *compareCommand) checkFallback() error {
	builders := cc.builders()
	i := slices.IndexFunc(builders, (*builder).fellBack)
	if i < 0 {
		return nil
	}
	b := builders[i]
	isListingAgainstPort := cc.sides[1].isPort() && listing.IsBoard(b.Program)
	isTurboCNamed := b.options.Compiler != nil // also for the own run against --dos
	isOneSided := len(builders) == 2 && builders[0].fellBack() != builders[1].fellBack()
	if !isListingAgainstPort && !isTurboCNamed && !isOneSided {
		return nil
	}
	flag := "--compiler host"
	if cc.build.DOS != nil {
		flag = "--as-is" // which does the same, and may stand beside --dos
	}
	return fmt.Errorf("%w\n%s can build it, but with other sizes and another layout than %s; "+
		"to compare that build, use %s", b.refusal, b.builtBy, b.ownSystem(), flag)
}

func (cc *compareCommand) reportFallback() {
	builders := cc.builders()
	i := slices.IndexFunc(builders, (*builder).fellBack)
	if i >= 0 {
		detail("caution", "the host's compiler has stood in for ours, so this verdict is not about %s",
			builders[i].ownSystem())
	}
}

// ownSystem names what the program was written for.
func (b *builder) ownSystem() string {
	if b.Platform == platform.WindowsConsole {
		return "Windows"
	}
	return "Turbo C"
}
