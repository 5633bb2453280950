package library

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"bgisnake/internal/machine"
	"bgisnake/internal/platform"
)

// support is the C that the host's compiler builds a program with.
//
//go:embed include runtime
var support embed.FS

// runtimeParts are compiled as one, in this order.
var runtimeParts = []string{
	"pipe.c", "client.c", "calls.c", "crash.c", "pixels.c", "time.c", "stdlib.c", "string.c",
	"print.c", "read.c", "files.c", "dos.c",
}

// RulesVariable is the variable of the environment that may give a native program the descriptor of some
// Landlock rules. It then keeps to them from before its first constructor.
const RulesVariable = "BGISNAKE_LANDLOCK_RULES"

// Unpack writes the headers for the host's compiler into dir/include, and the runtime, which is dir/runtime.c.
// own are the names that the program defines, or uses for something other than a call.
func Unpack(dir string, own []string) error {
	if err := os.CopyFS(dir, support); err != nil {
		return err
	}
	files := hostHeaders(own)
	files["runtime/calls.c"] = stubs()
	files["runtime/client.c"] = Client()
	files["runtime.c"] = fmt.Sprintf("#define RULES_VARIABLE %q\n#include \"include/linkage.h\"\n", RulesVariable)
	for _, part := range runtimeParts {
		files["runtime.c"] += fmt.Sprintf("#include \"runtime/%s\"\n", part)
	}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Client returns the C that speaks to a [Session], which Turbo C can compile too.
func Client() string {
	var text strings.Builder
	define := func(name string, value int) { fmt.Fprintf(&text, "#define %s %d\n", name, value) }
	for _, c := range table {
		if c.number != notPiped {
			define("CALL_"+c.shortName(), int(c.number))
		}
	}
	define("WANTS_REPLY", wantsReply)
	define("SPINNING_POLLS", machine.SpinningPolls)
	define("DRAWING_POLL", machine.DrawingPoll)
	define("EQUIPMENT", int(equipment()))
	define("READS_PER_FRAME", readsPerFrame)
	define("NANOSECONDS_PER_TICK", int(platform.PCTimerTick))
	client, _ := fs.ReadFile(support, "runtime/client.c") // it is embedded
	return text.String() + string(client)
}

// stubs returns the C side of the calls: for each a function that sends it, and the one that programs call.
func stubs() string {
	var text strings.Builder
	for _, header := range []string{"graphics.h", "conio.h", "dos.h"} {
		fmt.Fprintf(&text, "#include <%s>\n", header)
	}
	for _, c := range table {
		isRecorders := slices.Contains(recorderCalls, c) || slices.Contains(recorderHardwareCalls, c)
		isSentByHand := slices.Contains(sessionCalls, c) || isRecorders || c.isWrittenInC()
		if isSentByHand || c.number == notPiped {
			continue
		}
		remote := "remote_" + c.name
		remoteSignature := strings.Replace(c.signature, c.name+"(", remote+"(", 1)
		fmt.Fprintf(&text, "static %s\n{\n%s}\n", remoteSignature, c.remoteBody())
		body := strings.ReplaceAll(c.stubBody(), "remote", remote)
		if c.header == noHeader {
			fmt.Fprintf(&text, "%s { %s }\n", c.signature, body)
		} else {
			fmt.Fprintf(&text, "LIBRARY %s { ENTER; %s }\n", c.signature, body)
		}
	}
	return text.String()
}

func (c *call) stubBody() string {
	if c.body != "" {
		return c.body
	}
	var names []string
	for _, p := range c.parameters {
		names = append(names, p.name)
	}
	body := "remote(" + strings.Join(names, ", ") + ");"
	if c.result != "void" {
		return "return " + body
	}
	return body
}

// remoteBody returns the statements that make a [request] of the call.
func (c *call) remoteBody() string {
	var args, afterwards []string
	data, size, answer := "0", "0", "0"
	for _, p := range c.parameters {
		switch {
		case !p.isPointer():
			args = append(args, p.name)
		case p.isIntPointer():
			args = append(args, "*"+p.name)
			answer = "words"
			afterwards = append(afterwards, fmt.Sprintf("*%s = words[%d];", p.name, len(afterwards)))
		case p.isInput() && c.sends != "":
			data, size = p.name, "data_size("+c.sends+")"
		case p.isInput():
			data, size = p.name, fmt.Sprintf("data_size(%s ? strlen(%[1]s) : 0)", p.name)
		default:
			answer = p.name
		}
	}
	numbers := strings.Join(args, ", ")
	request := fmt.Sprintf("struct request r = {CALL_%s, 0, {%s}, %s};\n", c.shortName(), numbers, size)
	switch {
	case c.result.isPointer():
		const keeping = "static char kept[%d]; ask(&r, %s, kept); return (void *)kept;\n"
		return request + fmt.Sprintf(keeping, maxPointed, data)
	case c.result == "void" && answer == "0":
		return request + fmt.Sprintf("notify(&r, %s);\n", data)
	case c.result != "void":
		afterwards = append(afterwards, "return value;")
	}
	asking := fmt.Sprintf("word words[%d], value = ask(&r, %s, %s); ", argCount, data, answer)
	return request + asking + strings.Join(afterwards, " ") + "\n"
}
