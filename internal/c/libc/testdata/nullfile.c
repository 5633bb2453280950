/* A file that could not be opened, used all the same. */
#include <stdio.h>
#include <io.h>

int main(void)
{
    FILE *f = fopen("none", "r");
    char text[9];
    int n = 5;
    setbuf(stdout, NULL);
    dup2(1, 2);
    printf("%d\n", fclose(f));
    printf("%d\n", fscanf(f, "%d", &n));
    printf("%d\n", fgets(text, 9, f) == NULL);
    printf("%d\n", getc(f));
    printf("%d\n", fprintf(f, "%d", n));
    printf("%d\n", fputc('x', f));
    printf("%d\n", fseek(f, 0L, SEEK_SET));
    printf("%d\n", feof(f));
    printf("%d\n", fread(text, 1, 9, f));
    printf("%d\n", feof(f));
    printf("%d\n", fwrite(text, 1, 0, f));
    _exit(0); /* since Turbo C 2.0's exit closes all handles after a dup2 */
}
