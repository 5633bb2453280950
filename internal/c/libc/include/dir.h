#include <_ffblk.h>

/* What fnsplit has found, and the room for each part. */
#define WILDCARDS 1
#define EXTENSION 2
#define FILENAME 4
#define DIRECTORY 8
#define DRIVE 16
#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5
