/* Turbo C's string.h. */
#include <mem.h>

__BGI_C size_t strlen(const char *), strspn(const char *, const char *), strcspn(const char *, const char *);
__BGI_C char *strcpy(char *, const char *), *strncpy(char *, const char *, size_t), *strdup(const char *);
__BGI_C char *strcat(char *, const char *), *strncat(char *, const char *, size_t), *strtok(char *, const char *);
__BGI_C char *strchr(const char *, int), *strrchr(const char *, int), *strstr(const char *, const char *);
__BGI_C int strcmp(const char *, const char *), strncmp(const char *, const char *, size_t);
