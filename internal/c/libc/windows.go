package libc

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// sharedCalls names the calls of the table that Windows has too, by the headers that declare them there.
// A name with an underscore that the table lacks is Microsoft's spelling of the call without one.
var sharedCalls = map[string]string{
	"assert": "__assertfail",
	"conio":  "cprintf _cprintf cputs _cputs cscanf _cscanf cgets _cgets",
	"ctype": `isalnum isalpha iscntrl isdigit islower ispunct isspace isupper isxdigit isascii isgraph isprint
		toupper tolower`,
	"direct":        "mkdir _mkdir rmdir _rmdir chdir _chdir getcwd _getcwd",
	"io":            "access _access",
	"locale":        "setlocale",
	"malloc stdlib": "malloc calloc realloc free",
	"math": `sin cos tan asin acos atan sinh cosh tanh exp log log10 sqrt atan2 pow hypot _hypot
		ceil floor fabs fmod frexp ldexp modf`,
	"math stdlib":    "abs labs atof",
	"memory string":  "memcpy memmove memccpy memset memchr memcmp memicmp _memicmp",
	"process stdlib": "exit _exit abort system",
	"setjmp":         "setjmp longjmp",
	"signal":         "signal raise",
	"stdio": `fopen freopen fclose fcloseall _fcloseall fflush flushall _flushall setbuf setvbuf
		fgetc getc getchar ungetc fgets gets fread fputc putc putchar fputs puts fwrite feof ferror clearerr
		fseek ftell rewind fgetpos fsetpos printf fprintf sprintf vprintf vfprintf vsprintf scanf fscanf sscanf
		perror remove rename unlink _unlink tmpfile tmpnam`,
	"stdlib": `atexit getenv putenv _putenv rand srand div ldiv atoi atol strtod strtol strtoul qsort bsearch
		itoa _itoa ltoa _ltoa ultoa _ultoa ecvt _ecvt fcvt _fcvt gcvt _gcvt`,
	"string": `strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strpbrk strspn strcspn
		strtok strerror strcoll strxfrm stricmp _stricmp strcmpi _strcmpi strnicmp _strnicmp strdup _strdup
		strupr _strupr strlwr _strlwr strrev _strrev strset _strset strnset _strnset`,
	"sys/timeb": "ftime _ftime",
	"time":      "time clock difftime tzset gmtime localtime mktime asctime ctime strftime _strdate _strtime",
	// These are Borland's. A program may call them, but they are not declared, since many have their own.
	"": "random randomize",
}

// windowsTable has all calls of a Windows program, each with the headers that declare it there.
var windowsTable = sync.OnceValue(func() []call {
	byName := map[string]call{}
	for _, c := range table()[plain].calls {
		byName[c.name()] = c
	}
	calls := slices.Concat(microsoftCalls, secureCalls)
	for _, headers := range slices.Sorted(maps.Keys(sharedCalls)) {
		for name := range strings.FieldsSeq(sharedCalls[headers]) {
			c, exists := byName[name]
			if !exists {
				c = byName[name[1:]]
			}
			signature := strings.Replace(c.signature, c.name()+"(", name+"(", 1)
			calls = append(calls, call{headers, signature, c.binding})
		}
	}
	return calls
})

// WindowsHas reports whether Windows has a routine of this name.
func WindowsHas(name string) bool {
	_, ok := windowsRoutines()[name]
	return ok
}

// windowsInclude has the types, macros and variables of each header.
//
//go:embed all:windows
var windowsInclude embed.FS

// WindowsHeader is like [Header] for Windows, and has all but windows.h.
// prototypes are those that the header has beside the table's.
func WindowsHeader(name, prototypes string) (text string, ok bool) {
	body, err := windowsInclude.ReadFile("windows/" + name)
	if err != nil {
		return "", false
	}
	var all strings.Builder
	for _, c := range windowsTable() {
		if slices.Contains(strings.Fields(c.headers), strings.TrimSuffix(name, ".h")) {
			all.WriteString(c.signature + ";\n")
		}
	}
	all.WriteString(prototypes)
	const withCLinkage = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n%s#ifdef __cplusplus\n}\n#endif\n"
	if all.Len() > 0 {
		prototypes = fmt.Sprintf(withCLinkage, &all)
	}
	return assemble(name, string(body), prototypes), true
}
