/* The functions of stdio.h that the runtime has its own of. */
__BGI_C int puts(const char *), putchar(int), getchar(void), fgetc(FILE *), fputc(int, FILE *), ungetc(int, FILE *);
__BGI_C char *gets(char *), *fgets(char *, int, FILE *);
__BGI_C int fprintf(FILE *, const char *, ...), fscanf(FILE *, const char *, ...), fputs(const char *, FILE *);
__BGI_C int vprintf(const char *, __builtin_va_list), vfprintf(FILE *, const char *, __builtin_va_list);
__BGI_C FILE *fopen(const char *, const char *);
__BGI_C size_t fread(void *, size_t, size_t, FILE *), fwrite(const void *, size_t, size_t, FILE *);
__BGI_C int fclose(FILE *), fflush(FILE *), flushall(void), feof(FILE *), ferror(FILE *), fseek(FILE *, long, int);
__BGI_C int getw(FILE *), putw(int, FILE *);
__BGI_C long ftell(FILE *);
__BGI_C void rewind(FILE *), clearerr(FILE *), perror(const char *);
