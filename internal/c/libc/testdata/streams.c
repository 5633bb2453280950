/* Streams on files, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <io.h>
#include <fcntl.h>

#define SHOW(call) (errno = _doserrno = 0, show(__LINE__, (long)(call)))
void show(int line, long n) { printf(n == -1 ? "%d: %ld %d %d\n" : "%d: %ld\n", line, n, errno, _doserrno); }
char line[600];

void dump(char *name)
{
    FILE *f = fopen(name, "rb");
    int c;
    while ((c = fgetc(f)) != EOF)
        printf(c < ' ' ? "<%d>" : "%c", c);
    putchar('\n');
    fclose(f);
}

int main(void)
{
    FILE *f, *g;
    int n, m;
    fpos_t at;
    SHOW(-(fopen("none.txt", "r") == NULL));
    SHOW(-(fopen("none\\x.txt", "w") == NULL));
    SHOW(-(fopen("x.txt", "x") == NULL));
    SHOW(-(fopen("", "r") == NULL));
    SHOW(-(fopen("x.txt", "W") == NULL));
    f = fopen("Text.txt", "wt");
    printf("%d %x %d %d %d\n", fileno(f), f->flags, f->bsize, f->level, (int)(f - stdin));
    SHOW(fprintf(f, "%d %s\n", 12, "ab"));
    SHOW(fputs("c\rd\n\032rest\n", f));
    SHOW(fputs("", f));
    SHOW(filelength(fileno(f)));
    SHOW(fgetc(f));
    SHOW(ferror(f));
    SHOW(fclose(f));
    SHOW(fclose(f));
    dump("TEXT.TXT");
    f = fopen("TEXT.TXT", "rw");
    SHOW(f->flags);
    SHOW(fscanf(f, "%d%s", &n, line));
    SHOW(fgetpos(f, &at));
    SHOW(at);
    while (fgets(line, 80, f))
        printf("[%s] %d\n", line, feof(f));
    SHOW(feof(f));
    SHOW(ftell(f));
    SHOW(fscanf(f, "%d", &n));
    SHOW(ungetc('x', f));
    SHOW(feof(f));
    SHOW(getc(f));
    SHOW(fsetpos(f, &at));
    SHOW(getc(f));
    SHOW(ungetc('y', f));
    SHOW(ungetc(EOF, f));
    SHOW(getc(f));
    SHOW(fputc('x', f));
    SHOW(fprintf(f, "x"));
    SHOW(fgets(line, 1, f) == line);
    fclose(f);
    f = fopen("TEXT.TXT", "a");
    SHOW(ftell(f));
    fputs("more\n", f);
    fclose(f);
    dump("TEXT.TXT");
    f = fopen("Z.TXT", "wb"); fputs("end\032", f); fclose(f);
    f = fopen("Z.TXT", "a"); fputs("on", f); fclose(f);
    dump("Z.TXT");
    f = fopen("Z.TXT", "wb"); fputs("end\032", f); fclose(f);
    fclose(fopen("Z.TXT", "r+"));
    dump("Z.TXT");

    f = fopen("WORDS", "wb+");
    SHOW(f->flags);
    SHOW(putw(0x4142, f));
    SHOW(fwrite("abcdefg", 3, 2, f));
    SHOW(fwrite("abcdefg", 0, 2, f));
    rewind(f);
    SHOW(getw(f));
    SHOW(fread(line, 4, 5, f));
    SHOW(feof(f));
    SHOW(getw(f));
    SHOW(fseek(f, 12L, SEEK_SET));
    fputc('!', f);
    SHOW(freopen("WORDS", "rb", f) == f);
    dump("WORDS");
    g = fdopen(open("WORDS", O_RDONLY), "r");
    SHOW(fgetc(g));
    SHOW(flushall());
    SHOW(fcloseall());
    for (n = 0; fopen("WORDS", "r"); n++)
        ;
    printf("%d files, %d\n", n, errno);
    for (m = 5; m < 20; m++)
        fclose(&_streams[m]);

    _fmode = O_BINARY;
    f = fopen("MODE", "w"); fputs("a\n", f); fclose(f);
    dump("MODE");
    puts(tmpnam(NULL));
    puts(tmpnam(line));
    f = tmpfile();
    fputs("temporary", f);
    rewind(f);
    puts(fgets(line, 80, f));
    SHOW(access("TMP3.$$$", 0));
    fclose(f);
    SHOW(access("TMP3.$$$", 0));
    f = fopen("NUL", "w");
    SHOW(fputs("gone", f));
    SHOW(f->flags);
    fclose(f);
    SHOW(isatty(fileno(fopen("nul.txt", "r"))) != 0);
    SHOW(puts("puts"));
    SHOW(putchar(200));
    SHOW(fputchar('x'));
    SHOW(sprintf(line, "%5d|%-4s|%ld", 42, "ab", 100000L));
    SHOW(sprintf(line, "%s+%n", line, &n));
    printf("%s %d\n", line, n);
    SHOW(sscanf("7 8", "%d%d", &n, &m));
    SHOW(sscanf("", "%d", &n));
    return 0;
}
