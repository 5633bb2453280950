/* Turbo C's string.h. */
#include <mem.h>

__BGI_C size_t strlen(const char *), strspn(const char *, const char *), strcspn(const char *, const char *);
__BGI_C char *strcpy(char *, const char *), *strncpy(char *, const char *, size_t), *strdup(const char *);
__BGI_C char *strcat(char *, const char *), *strncat(char *, const char *, size_t), *strtok(char *, const char *);
__BGI_C char *strchr(const char *, int), *strrchr(const char *, int), *strstr(const char *, const char *);
__BGI_C int strcmp(const char *, const char *), strncmp(const char *, const char *, size_t);
__BGI_C char *strupr(char *), *strlwr(char *), *strrev(char *), *strset(char *, int), *strnset(char *, int, size_t);
__BGI_C char *strpbrk(const char *, const char *), *stpcpy(char *, const char *);
__BGI_C int stricmp(const char *, const char *), strnicmp(const char *, const char *, size_t);
__BGI_C int strcmpi(const char *, const char *), strncmpi(const char *, const char *, size_t);
