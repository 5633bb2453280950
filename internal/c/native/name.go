package native

import (
	"context"
	"fmt"
	"path/filepath"

	"bgisnake/internal/c/source"
)

// CompilerName returns the name and the version of the compiler that builds a language, such as "gcc 12".
func CompilerName(ctx context.Context, language source.Language) (string, error) {
	cc, err := findCompiler(ctx, language)
	switch {
	case err != nil:
		return "", err
	case cc.version == 0:
		return filepath.Base(cc.command[0]), nil
	case cc.isClang:
		return fmt.Sprint("clang ", cc.version), nil
	}
	return fmt.Sprint("gcc ", cc.version), nil
}
