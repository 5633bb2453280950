/* Included before every program: the names that lead to our runtime, and Turbo C's keywords. */
#ifndef __BGISNAKE_H
#define __BGISNAKE_H

#ifdef __cplusplus
#define __BGI_C extern "C"
#else
#define __BGI_C extern
#endif

#ifdef __BGI_STANDARD_CPP
/* These undefine the C library's names, so they must come before the renaming. */
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include "standard-headers.h" /* the program's own */
#endif

/* What the host's C library would do differently, or to the wrong screen. */
#undef getc
#undef putc
#define getc __bgi_fgetc
#define putc __bgi_fputc
#define clearerr __bgi_clearerr
#define clock __bgi_clock
#define fclose __bgi_fclose
#define feof __bgi_feof
#define ferror __bgi_ferror
#define fflush __bgi_fflush
#define fgetc __bgi_fgetc
#define fgets __bgi_fgets
#define fopen __bgi_fopen
#define fprintf __bgi_fprintf
#define fputc __bgi_fputc
#define fputs __bgi_fputs
#define fread __bgi_fread
#define fscanf __bgi_fscanf
#define fseek __bgi_fseek
#define ftell __bgi_ftell
#define fwrite __bgi_fwrite
#define getchar __bgi_getchar
#define getdate __bgi_getdate
#define getpass __bgi_getpass
#define gets __bgi_gets
#define gettext __bgi_gettext
#define getw __bgi_getw
#define perror __bgi_perror
#define printf __bgi_printf
#define putchar __bgi_putchar
#define puts __bgi_puts
#define putw __bgi_putw
#define rand __bgi_rand
#define random __bgi_random
#define rewind __bgi_rewind
#define scanf __bgi_scanf
#define sleep __bgi_sleep
#define srand __bgi_srand
#define system __bgi_system
#define time __bgi_time
#define ungetc __bgi_ungetc
#define vfprintf __bgi_vfprintf
#define vprintf __bgi_vprintf

/* Declared for all, since some machines cannot call these without a prototype. */
__BGI_C int printf(const char *, ...);
__BGI_C int scanf(const char *, ...);

#ifdef __BGI_STANDARD_CPP
#include "../standard/library.h"
#else
#define calloc __bgi_calloc
#define fcloseall __bgi_fcloseall
#define free __bgi_free
#define malloc __bgi_malloc
#define realloc __bgi_realloc
#define remove __bgi_remove
#define rename __bgi_rename
#define strdup __bgi_strdup
#ifndef __BGI_WINDOWS
#define abort __bgi_abort
#endif

#undef linux
#undef unix
#define far
#define near
#define huge
#define cdecl
#define _Cdecl
#define pascal
#define interrupt
#define asm _Pragma("GCC error \"bgisnake lacks asm\"")

#ifdef __cplusplus
#include "../borland/new.h"
#endif
#endif

#undef RAND_MAX
#undef CLOCKS_PER_SEC
#undef CLK_TCK
#define RAND_MAX 0x7fff
#ifdef __BGI_WINDOWS
#define CLOCKS_PER_SEC 1000
#else
#define CLOCKS_PER_SEC 18.2
#endif
#define CLK_TCK CLOCKS_PER_SEC

#endif
