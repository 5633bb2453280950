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

__BGI_C int puts(const char *), putchar(int), getchar(void);
__BGI_C char *gets(char *), *fgets(char *, int, FILE *);
__BGI_C int sprintf(char *, const char *, ...), sscanf(const char *, const char *, ...);
__BGI_C int vsprintf(char *, const char *, __builtin_va_list);
__BGI_C int fprintf(FILE *, const char *, ...), fscanf(FILE *, const char *, ...), fputs(const char *, FILE *);
__BGI_C FILE *fopen(const char *, const char *);
__BGI_C size_t fread(void *, size_t, size_t, FILE *), fwrite(const void *, size_t, size_t, FILE *);
__BGI_C int fclose(FILE *), fflush(FILE *), feof(FILE *), ferror(FILE *), fseek(FILE *, long, int);
__BGI_C int fgetc(FILE *), fputc(int, FILE *);
__BGI_C int remove(const char *), rename(const char *, const char *);
__BGI_C long ftell(FILE *);
__BGI_C void rewind(FILE *);

#endif
