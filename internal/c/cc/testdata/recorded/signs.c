/* Where a signed operand meets an unsigned one, Turbo C does not always promote as ANSI C does. */
#include <stdio.h>

char c = -100;
unsigned char uc = 156, small = 1;
unsigned short us = -100;
int i = -100;
long l = -100;

int main(void)
{
    printf("%d %d %d %d\n", c == uc, c < small, c == 156, (c & c) < small);
    printf("%d %d %d\n", c | small, c ^ uc, i ? c : uc);
    printf("%d %d %d %d\n", i < sizeof(int), i < 32768u, l < 1ul, -131 <= sizeof(long));
    printf("%d %d %ld %ld\n", us < 1, us < i + 101, (long)(us | 1), (long)(us + 1));
    printf("%d %d\n", c >> 1 < small, i < 1ul);
    return 0;
}
