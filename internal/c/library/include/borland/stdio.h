/* Turbo C's stdio.h. */
#ifndef __STDIO_H
#define __STDIO_H

#include <stddef.h>

typedef struct __bgi_file FILE;

#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

__BGI_C FILE *__bgi_stream(int number);
#define stdin __bgi_stream(0)
#define stdout __bgi_stream(1)
#define stderr __bgi_stream(2)

#include "../all/streams.h"
__BGI_C int sprintf(char *, const char *, ...), sscanf(const char *, const char *, ...);
__BGI_C int vsprintf(char *, const char *, __builtin_va_list);
__BGI_C int remove(const char *), rename(const char *, const char *), fcloseall(void);

#ifdef __BGI_WINDOWS
__BGI_C int snprintf(char *, size_t, const char *, ...);
#define scanf_s scanf
#define printf_s printf
#endif

#endif
