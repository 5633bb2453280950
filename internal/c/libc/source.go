package libc

import (
	"strconv"
	"strings"
)

// variables are the environment that a program has under --dos.
var variables = []string{`COMSPEC=Z:\COMMAND.COM`, `PATH=t:\;z:\`, "TZ=UTC0"}

// Source is the part of the library that is in C: its variables, the buffers that its calls return,
// and the two calls that return a structure. [Runtime.Main] fills in the streams and the tables.
var Source = `
int errno, _doserrno, _fmode = 0x4000, sys_nerr, daylight, _argc = 1;
long timezone;
unsigned _psp, _version, _stklen = 4096, _heaplen, _nfile = 20, _default87 = 0x1330;
unsigned short _openfd[20];
unsigned char _osmajor, _osminor;
struct { char fixed[12]; char *pointers[2]; } _streams[20];
char _ctype[257];
char *__arguments[] = {"T:\\PROGRAM.EXE", 0}, **_argv = __arguments;
char *__variables[] = {` + initializers(variables) + `0}, **environ = __variables;
char __zones[2][4] = {"UTC"}, *tzname[] = {__zones[0], __zones[1]};
char __message[128], __digits[44], __date[26], __tm[9 * sizeof(int)], __path[80], __name[13], __exception[30];
struct { char *texts[10], numbers[8]; } __lconv;
char __point[] = ".";
float _huge_flt;
double _huge_dble;
long double _huge_ldble, _tiny_ldble;
struct __div { int quot, rem; };
struct __ldiv { long quot, rem; };
struct __div div(int a, int b) { struct __div r; r.quot = a / b; r.rem = a % b; return r; }
#ifdef _WIN32
struct { char fixed[12]; char *pointers[2]; } __null_stream;
struct __ldiv ldiv(long a, long b) { struct __ldiv r; r.quot = a / b; r.rem = a % b; return r; }
#else
/* Borland's gives the remainder the sign of the quotient. */
struct __ldiv ldiv(long a, long b) { struct __ldiv r; r.quot = a / b; r.rem = b < 0 ? -(a % b) : a % b; return r; }
#endif
char *sys_errlist[] = {` + initializers(errorMessages[:]) + "};\n"

// initializers returns strings as C has them, with a null pointer for an empty one.
func initializers(texts []string) string {
	var list strings.Builder
	for _, s := range texts {
		if s == "" {
			list.WriteString("0,")
		} else {
			list.WriteString(strconv.Quote(s) + ",")
		}
	}
	return list.String()
}
