#include <_size.h>
#include <_wchar.h>
#include <_null.h>
#include <_compare.h>

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef void (*atexit_t)(void);

extern int errno, _doserrno, _fmode, sys_nerr;
extern unsigned _psp, _version;
extern unsigned char _osmajor, _osminor;
extern char **environ, *sys_errlist[];

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#if __TURBOC__ >= 0x400
#define RAND_MAX 32767U
#define MB_CUR_MAX 1
#define DOS_MODE 0
#define OS2_MODE 1
#define _MAX_PATH 80
#define _MAX_DRIVE 3
#define _MAX_DIR 66
#define _MAX_FNAME 9
#define _MAX_EXT 5
#else
#define RAND_MAX 32767
#endif

#ifdef __cplusplus
extern "C" int random(int);
extern "C" void randomize(void);
extern "C" long time(long *);
#else
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define randomize() srand((unsigned)time(NULL))
#if __TURBOC__ >= 0x400
#define random(limit) (int)((long)rand() * (limit) / 32768U)
#else
#define random(limit) (rand() % (limit))
#endif
#endif
