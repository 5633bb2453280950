/* Each line is told once, and only five are. targets: tc2 */
int main(void)
{
    int i, n, big = 32767;
    for (i = 0; i < 3; i++)
        n = (big + 1) + (big + 2); /* warning: an int overflows: 3276... does not fit ... */
    n = big + 3; /* warning: an int overflows: 32770 ... */
    n = big + 4; /* warning: an int overflows: 32771 ... */
    n = big + 5; /* warning: an int overflows: 32772 ... */
    n = big + 6; /* warning: an int overflows: 32773 ... */
    n = big + 7;
    return n != 0;
}
