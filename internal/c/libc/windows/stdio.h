#include <_types.h>

typedef long fpos_t;
typedef struct _iobuf { char *__private[5]; } FILE;

extern FILE _streams[];
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])

#define EOF (-1)
#define BUFSIZ 512
#define FILENAME_MAX 260
#define FOPEN_MAX 20
#define L_tmpnam 13
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

/* The prototypes stand here. */

#ifdef __cplusplus /* in which the size of an array need not be given */
template <class __T> char *gets_s(__T &__to) { return gets_s(__to, sizeof __to); }
template <class __T> int sprintf_s(__T &__to, const char *__format, ...)
{
    return vsprintf_s(__to, sizeof __to, __format, (void *)(&__format + 1));
}
#endif
