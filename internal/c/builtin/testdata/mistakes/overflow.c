/* targets: tc2 tc3 large */
#include <stdio.h>

int main(void)
{
    int score = 32760, width = 640;
    long area;
    unsigned offset = 0;
    offset += width * 60;
    offset = (width ? width * 70 : 0) | 1;
    if (offset == 0) area = 300 * 200;
    score += 10; /* warning: an int overflows: 32770 does not fit 16 bits, and becomes -32766 */
    area = width * 480; /* warning: an int overflows: 307200 does not fit 16 bits, and becomes -20480 */
    area += 300 * 300; /* warning: an int overflows: 90000 does not fit 16 bits, and becomes 24464 */
    printf("%d %ld", score, area);
    return 0;
}
