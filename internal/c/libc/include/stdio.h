#include <_size.h>
#include <_null.h>
#if __TURBOC__ < 0x400
#include <stdarg.h>
#endif

typedef long fpos_t;
typedef struct {
    int level; /* how many bytes are left to read, or below -1 while there is room to write */
    unsigned flags;
    char fd;
    unsigned char hold; /* for ungetc, when the buffer is empty */
    int bsize;
    unsigned char *buffer, *curp;
    unsigned istemp;
    short token;
} FILE;

extern FILE _streams[];
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])

#define EOF (-1)
#define BUFSIZ 512
#define SYS_OPEN 20
#define L_ctermid 5
#define L_tmpnam 13
#define TMP_MAX 0xffff
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#if __TURBOC__ >= 0x400
extern unsigned _nfile;
#define FOPEN_MAX 20
#define FILENAME_MAX 80
#define P_tmpdir ""
#else
#define OPEN_MAX 20
#define remove(name) unlink(name)
#endif

#define _F_READ 0x001
#define _F_WRIT 0x002
#define _F_BUF 0x004
#define _F_LBUF 0x008
#define _F_ERR 0x010
#define _F_EOF 0x020
#define _F_BIN 0x040
#define _F_IN 0x080
#define _F_OUT 0x100
#define _F_TERM 0x200
#define _F_RDWR (_F_READ | _F_WRIT)

/* The prototypes stand here. */

#define fileno(file) ((file)->fd)
#define feof(file) ((file)->flags & _F_EOF)
#define ferror(file) ((file)->flags & _F_ERR)
#define getc(file) (--(file)->level < 0 ? _fgetc(file) : *(file)->curp++)
#define putc(c, file) (++(file)->level >= 0 ? _fputc(c, file) : (*(file)->curp++ = (c)))
#define getchar() getc(stdin)
#define putchar(c) putc(c, stdout)
