/* time.h, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

time_t times[] = {0, 951782400L, 1205862400L, 1215862400L, 2147483647L};
char *zones[] = {"TZ=UTC0", "TZ=CST-8", "TZ=EST5EDT"};

void show(struct tm *t)
{
    printf("%d %d %d %d %d %d ", t->tm_year, t->tm_mon, t->tm_mday, t->tm_hour, t->tm_min, t->tm_sec);
    printf("%d %d %d %s", t->tm_wday, t->tm_yday, t->tm_isdst, asctime(t));
}

int main(void)
{
    int i, zone;
    time_t now;
    for (zone = 0; zone < 3; zone++) {
        putenv(zones[zone]);
        tzset();
        printf("%ld %d\n", timezone, daylight);
        for (i = zone > 0; i < 5 - (zone > 0); i++) {
            show(gmtime(&times[i]));
            show(localtime(&times[i]));
            printf("%s", ctime(&times[i]));
        }
    }
    printf("%d\n", gmtime(times) == localtime(times));
    printf("%g %g\n", difftime(10L, 25L), CLK_TCK);
    printf("%d\n", time(&now) > 1000000000L);
    printf("%d\n", now > 1000000000L);
    return 0;
}
