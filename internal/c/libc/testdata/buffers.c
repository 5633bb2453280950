/* Random calls on a stream with a small buffer, and what each does to the FILE and the file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <io.h>

char *modes[] = {"r+b", "r+", "w+b", "w+", "a+b", "a+", "rb", "r", "wb", "a"};
char text[] = "AB\nCDEFGHIJ\nKLMNOPQRSTUVWXYZ", data[64], buffer[600];

long step(FILE *f, int call, int n)
{
    switch (call) {
    case 0: return fgetc(f);
    case 1: return getc(f);
    case 2: return fputc(text[n], f);
    case 3: return putc(text[n], f);
    case 4: return fread(data, 1, n, f);
    case 5: return fwrite(text, 1, n, f);
    case 6: return fgets(data, n + 2, f) ? (long)strlen(data) : -1;
    case 7: return fputs(text + 27 - n, f);
    case 8: return fprintf(f, "%.*s", n + 1, text);
    case 9: return ftell(f);
    case 10: return fflush(f);
    case 11: return fseek(f, (long)n, SEEK_SET);
    case 12: return fseek(f, 0L, SEEK_CUR);
    case 13: return fseek(f, (long)-(n % 4), SEEK_END);
    }
    rewind(f);
    return 0;
}

int main(void)
{
    int round, i, c;
    FILE *f;
    for (round = 0; round < 80; round++) {
        f = fopen("B.DAT", "w");
        fputs("one\ntwo three\nfour five six\n", f);
        fclose(f);
        f = fopen("B.DAT", modes[round % 10]);
        memset(buffer, '#', sizeof buffer);
        setvbuf(f, buffer + 100, round < 50 ? _IOFBF : round < 65 ? _IOLBF : _IONBF, 8);
        printf("%d %s", round, modes[round % 10]);
        for (i = 0; i < 8; i++) {
            int call = rand() % 15, n = rand() % 20;
            long result = step(f, call, n);
            printf(" %d(%d)=%ld,%d,%x,%ld", call, n, result, f->level, f->flags, tell(fileno(f)));
            clearerr(f);
        }
        printf(" %d ", fclose(f));
        f = fopen("B.DAT", "rb");
        while ((c = getc(f)) != EOF)
            putchar(c == '\n' ? '/' : c == '\r' ? '<' : c < ' ' ? '?' : c);
        putchar('\n');
        fclose(f);
    }
    return 0;
}
