package library

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// writtenInC are the calls that the host's headers declare and the folder runtime has, by header.
var writtenInC = map[string][]string{
	"conio.h": {
		"int getche(void)", "int putch(int c)", "int cputs(const char *text)", "char *cgets(char *buffer)",
		"int cprintf(const char *format, ...)", "int cscanf(const char *format, ...)",
	},
	"stdio.h": {"int flushall(void)"},
	"bios.h":  {int86Signature},
	"dos.h":   {int86Signature, "unsigned sleep(unsigned seconds)"},
	"stdlib.h": {
		"void randomize(void)", "char *itoa(int value, char *text, int radix)",
		"char *ltoa(long value, char *text, int radix)", "char *ultoa(unsigned long value, char *text, int radix)",
	},
	"string.h": {
		"char *strupr(char *text)", "char *strlwr(char *text)", "char *strrev(char *text)",
		"int stricmp(const char *a, const char *b)", "int strcmpi(const char *a, const char *b)",
		"int strnicmp(const char *a, const char *b, size_t size)",
	},
	"time.h": {"char *_strdate(char *text)", "char *_strtime(char *text)"},
}

const int86Signature = "int int86(int number, union REGS *in, union REGS *out)"

func (c *call) isWrittenInC() bool {
	hasName := func(signature string) bool { return parsePrototype(signature).name == c.name }
	return slices.ContainsFunc(writtenInC[c.header], hasName)
}

// alsoInGraphics are the calls that tutorials of today take from graphics.h alone.
var alsoInGraphics = []string{"getch", "kbhit", "delay"}

// renamed are the calls of stdio.h that the runtime must see first. It hands what is not ours on to the host's.
var renamed = []string{
	"int printf(const char *format, ...)",
	"int fprintf(FILE *file, const char *format, ...)",
	"int vprintf(const char *format, __builtin_va_list args)",
	"int vfprintf(FILE *file, const char *format, __builtin_va_list args)",
	"int puts(const char *text)",
	"int fputs(const char *text, FILE *file)",
	"int putchar(int c)",
	"int putc(int c, FILE *file)",
	"int fputc(int c, FILE *file)",
	"size_t fwrite(const void *data, size_t size, size_t count, FILE *file)",
	"void perror(const char *text)",

	"int scanf(const char *format, ...)",
	"int fscanf(FILE *file, const char *format, ...)",
	"int vscanf(const char *format, __builtin_va_list args)",
	"int vfscanf(FILE *file, const char *format, __builtin_va_list args)",
	"char *gets(char *line)",
	"char *fgets(char *line, int size, FILE *file)",
	"int getchar(void)",
	"int getc(FILE *file)",
	"int fgetc(FILE *file)",
	"int ungetc(int c, FILE *file)",
	"size_t fread(void *data, size_t size, size_t count, FILE *file)",
	"int fflush(FILE *file)",

	"FILE *fopen(const char *name, const char *mode)",
	"int remove(const char *name)",
	"int rename(const char *from, const char *to)",
}

// hostHeaders returns what the headers in the folder include are made of, by path.
func hostHeaders(own []string) map[string]string {
	var ownMacros strings.Builder
	for _, name := range own {
		fmt.Fprintf(&ownMacros, "#define __BGI_OWN_%s\n", name)
	}
	files := map[string]string{"include/own.h": ownMacros.String(), "include/renamed.h": renamings(own)}
	for _, name := range []string{"bios.h", "colors.h", "conio.h", "date.h", "graphics.h", "registers.h"} {
		files["include/builtin/"+name] = forHost(name)
	}
	for header, signatures := range writtenInC {
		for _, signature := range signatures {
			files["include/calls-"+header] += parsePrototype(signature).unlessOwn()
		}
	}
	for _, c := range table {
		if c.header == noHeader || c.number == notPiped || c.isWrittenInC() {
			continue
		}
		files["include/calls-"+c.header] += c.forHost()
		if slices.Contains(alsoInGraphics, c.name) {
			files["include/calls-graphics.h"] += c.unlessOwn()
		}
	}
	return files
}

var (
	segmentKeyword = regexp.MustCompile(`\b(far|huge)\b`)
	register16     = regexp.MustCompile(`\bunsigned (ax|es|r_ax)\b`)
)

// forHost returns a part of the built-in compiler's headers as Turbo C++ 3.0 sees it, in today's C.
func forHost(name string) string {
	var part strings.Builder
	writeParts(&part, name)
	text := strings.ReplaceAll(part.String(), "__TURBOC__", "0x0401")
	text = segmentKeyword.ReplaceAllString(text, "")
	return "#pragma once\n" + register16.ReplaceAllString(text, "unsigned short $1")
}

// forHost returns the call's declaration. Borland's names are free in a program for Windows.
func (c *call) forHost() string {
	if c.header == "windows.h" || c.name == "kbhit" || c.name == "getch" {
		return c.hostDeclaration()
	}
	const unlessFree = "#if !(defined __BGI_WINDOWS && defined __BGI_OWN_%s)\n%s#endif\n"
	return fmt.Sprintf(unlessFree, c.name, c.hostDeclaration())
}

func (p prototype) unlessOwn() string {
	return fmt.Sprintf("#ifndef __BGI_OWN_%s\n%s#endif\n", p.name, p.hostDeclaration())
}

func (p prototype) hostDeclaration() string {
	if p.name == "gettext" { // the host's C++ library declares and calls another
		return p.unnamed() + " __asm__(\"__bgi_gettext\");\n"
	}
	return "__BGI_C " + p.unnamed() + ";\n"
}

// unnamed returns the prototype without the names of its parameters, which a program's macros could change.
func (p prototype) unnamed() string {
	types := []string{"void"}
	if len(p.parameters) > 0 {
		types = nil
	}
	for _, parameter := range p.parameters {
		types = append(types, string(parameter.cType))
	}
	return fmt.Sprintf("%s %s(%s)", p.result, p.name, strings.Join(types, ", "))
}

// renamings returns the macros that lead the calls of stdio.h to the runtime.
func renamings(own []string) string {
	var text strings.Builder
	for _, signature := range renamed {
		p := parsePrototype(signature)
		// The host's library has these of std::filesystem under their real names.
		if (p.name == "remove" || p.name == "rename") && slices.Contains(own, "filesystem") {
			continue
		}
		fmt.Fprintf(&text, "#undef %s\n#define %[1]s %s%[1]s\n", p.name, internalPrefix)
		fmt.Fprintf(&text, "__BGI_C %s;\n", p.unnamed())
		fmt.Fprintf(&text, "#ifdef __cplusplus\nnamespace std { using ::%s; }\n#endif\n", p.name)
	}
	return text.String()
}
