/* The escapes that DOSBox obeys, and some that it drops. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

void show(char *text)
{
    printf("%s", text);
    getch();
}

void escapes(void)
{
    int i;
    for (i = 0; i < 8; i++)
        printf("\033[%d;%dm%d\033[1mbold\033[5mblink\033[m", 30 + i, 47 - i, i);
    show("\033[32;7mreverse\033[4;34mblue\033[0;91mno such colour\033[0m plain\n");
    show("\033[10;20Ha\033[3Ab\033[Bc\033[5Cd\033[20De\033[s\033[;5ff\033[ug\033[99;99H\033[D");
    show("\033[99Ah\033[99Di\033[99B\033[99C\033[259;3Hj");
    show("\033[44m\033[7;22H\033[K\033[3;1H\033[2M\033[25;1H\ttab\nscrolled");
    show("\033[?25l\033[=1h\0337\033[6n\033\nafter");
    printf("\033[");
    printf("4");
    show("5m\033[1Jcleared\033[0m");
    bdos(2, 27, 0);
    bdosptr(9, "[36mthrough DOS\n$", 0);
    cputs("\033[31mconio prints it");
    show("\033[0m");
}

int main(void)
{
    int driver = EGA, mode = EGAHI;
    escapes();
    textmode(C40);
    show("\033[2;60H\033[41m\033[K\033[3;3Hforty\033[0m");
    initgraph(&driver, &mode, "");
    escapes();
    closegraph();
    return 0;
}
