extern char _ctype[];

#define _IS_SP 1
#define _IS_DIG 2
#define _IS_UPP 4
#define _IS_LOW 8
#define _IS_HEX 16
#define _IS_CTL 32
#define _IS_PUN 64

/* The prototypes stand here. */

#define __is(c, classes) (_ctype[(c) + 1] & (classes))
#define isalnum(c) __is(c, _IS_UPP | _IS_LOW | _IS_DIG)
#define isalpha(c) __is(c, _IS_UPP | _IS_LOW)
#define iscntrl(c) __is(c, _IS_CTL)
#define isdigit(c) __is(c, _IS_DIG)
#define islower(c) __is(c, _IS_LOW)
#define ispunct(c) __is(c, _IS_PUN)
#define isspace(c) __is(c, _IS_SP)
#define isupper(c) __is(c, _IS_UPP)
#define isxdigit(c) __is(c, _IS_HEX | _IS_DIG)
#define isascii(c) ((unsigned)(c) <= 127)
#define isgraph(c) ((c) > ' ' && (c) <= '~')
#define isprint(c) ((c) >= ' ' && (c) <= '~')
#define toascii(c) ((c) & 127)
#define _toupper(c) ((c) - 32)
#define _tolower(c) ((c) + 32)
