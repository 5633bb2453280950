package library

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"bgisnake/internal/machine"
)

//go:embed include runtime
var support embed.FS

// runtimeParts are compiled as one, in this order.
var runtimeParts = []string{
	"pipe.c", "client.c", "calls.c", "crash.c", "pixels.c", "memory.c", "files.c", "print.c", "scan.c", "stdlib.c", "string.c", "time.c", "dos.c",
}

// Unpack writes the headers into dir/include, and the runtime, which is dir/runtime.c.
// The headers leave out the prototypes for which omit reports true.
func Unpack(dir string, omit func(name string) bool) error {
	if err := os.CopyFS(dir, support); err != nil {
		return err
	}
	files := map[string]string{"runtime/calls.c": functions(), "runtime/client.c": Client()}
	for _, part := range runtimeParts {
		files["runtime.c"] += fmt.Sprintf("#include \"runtime/%s\"\n", part)
	}
	for _, c := range table {
		if c.header == "" {
			continue
		}
		name := "include/all/calls-" + c.header
		if files[name] += ""; !omit(c.name) {
			files[name] += "__BGI_C " + c.signature + ";\n"
		}
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// Client returns the C that speaks to a [Session], which Turbo C can compile too.
func Client() string {
	var text strings.Builder
	for number, c := range table {
		fmt.Fprintf(&text, "#define CALL_%s %d\n", strings.TrimPrefix(c.name, "__bgi_"), number)
	}
	fmt.Fprintf(&text, "#define WANTS_REPLY %d\n#define SPINNING_POLLS %d\n#define DRAWING_POLL %d\n", wantsReply, machine.SpinningPolls, machine.DrawingPoll)
	client, _ := fs.ReadFile(support, "runtime/client.c") // it is embedded
	return text.String() + string(client)
}

// functions returns the C side of the calls.
func functions() string {
	var text strings.Builder
	text.WriteString("#include \"../include/all/types.h\"\n")
	for _, c := range table[len(sessionCalls)+len(recorderCalls):] {
		var names []string
		for _, p := range c.parameters {
			names = append(names, p.name)
		}
		fmt.Fprintf(&text, "static %s\n{\n%s}\n", strings.Replace(c.signature, c.name+"(", "remote_"+c.name+"(", 1), c.remoteBody())
		body := "remote(" + strings.Join(names, ", ") + ");"
		if c.result != "void" {
			body = "return " + body
		}
		if c.body != "" {
			body = c.body
		}
		if body = strings.ReplaceAll(body, "remote", "remote_"+c.name); c.header != "" {
			fmt.Fprintf(&text, "LIBRARY %s { ENTER; %s }\n", c.signature, body)
		} else {
			fmt.Fprintf(&text, "%s { %s }\n", c.signature, body)
		}
	}
	return text.String()
}

func (c call) remoteBody() string {
	args, data, size, answer, after := []string{}, "0", "0", "0", ""
	words := 0
	for _, p := range c.parameters {
		switch {
		case p.isNumber():
			args = append(args, p.name)
		case p.isWord():
			args, answer = append(args, "*"+p.name), "words"
			after += fmt.Sprintf("*%s = words[%d]; ", p.name, words)
			words++
		case p.isInput() && c.sends != "":
			data, size = p.name, "data_size("+c.sends+")"
		case p.isInput():
			data, size = p.name, "data_size("+p.name+" ? strlen("+p.name+") : 0)"
		default:
			answer = p.name
		}
	}
	body := fmt.Sprintf("struct request r = {CALL_%s, 0, {%s}, %s};\n", strings.TrimPrefix(c.name, "__bgi_"), strings.Join(args, ", "), size)
	switch {
	case strings.HasSuffix(c.result, "*"):
		return body + fmt.Sprintf("static word kept[64]; memset(kept, 0, sizeof kept); ask(&r, %s, kept); return (void *)kept;\n", data)
	case c.result == "void" && answer == "0":
		return body + fmt.Sprintf("notify(&r, %s);\n", data)
	case c.result != "void":
		after += "return value;"
	}
	return body + fmt.Sprintf("word words[6], value = ask(&r, %s, %s); %s\n", data, answer, after)
}
