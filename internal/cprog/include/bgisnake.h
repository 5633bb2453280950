/* Included before every program: the way to the Go side, and Turbo C's dialect. */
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
#endif

/* What the host's C library would do differently, or to the wrong screen. */
#undef getc
#undef putc
#define clock __bgi_clock
#define fgetc __bgi_fgetc
#define fgets __bgi_fgets
#define fprintf __bgi_fprintf
#define fputc __bgi_fputc
#define fputs __bgi_fputs
#define getc __bgi_fgetc
#define getchar __bgi_getchar
#define getdate __bgi_getdate
#define gets __bgi_gets
#define printf __bgi_printf
#define putc __bgi_fputc
#define putchar __bgi_putchar
#define puts __bgi_puts
#define rand __bgi_rand
#define random __bgi_random
#define scanf __bgi_scanf
#define sleep __bgi_sleep
#define srand __bgi_srand
#define system __bgi_system
#define time __bgi_time

/* Declared for all, since some machines cannot call these without a prototype. */
__BGI_C int printf(const char *, ...);
__BGI_C int scanf(const char *, ...);

/* A call by name. "tell" does not wait for the Go side; "ask" returns its answer. */
__BGI_C void __bgi_tell(const char *name, int line, int, int, int, int, int, int);
__BGI_C int __bgi_ask(const char *name, int line, int, int, int, int, int, int);
#define __BGI_SIX(a, b, c, d, e, f, ...) a, b, c, d, e, f
#define __BGI_TELL(name, ...) __bgi_tell(name, __LINE__, __BGI_SIX(__VA_ARGS__, 0, 0, 0, 0, 0, 0))
#define __BGI_ASK(name, ...) __bgi_ask(name, __LINE__, __BGI_SIX(__VA_ARGS__, 0, 0, 0, 0, 0, 0))

#ifdef __BGI_STANDARD_CPP
#include "bgisnake.hpp"
#else
#undef linux
#undef unix
#define far
#define near
#define huge
#define cdecl
#define pascal
#define interrupt
#define asm _Pragma("GCC error \"bgisnake lacks asm\"")
#endif

#endif
