#define toascii(c) ((c) & 127)
#define _toupper(c) ((c) - 32)
#define _tolower(c) ((c) + 32)
