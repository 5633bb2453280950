/* What is in Turbo C++ 3.0 only, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stddef.h>
#include <time.h>
#include <math.h>
#include <locale.h>
#include <dirent.h>
#include <direct.h>
#include <malloc.h>
#include <search.h>
#include <fcntl.h>
struct find_t { char reserved[21], attrib; unsigned time, date; long size; char name[13]; } found;
unsigned _dos_read(int, void far *, unsigned, unsigned *), _dos_write(int, void far *, unsigned, unsigned *);

char text[200], part[4][66];
struct tm t = {5, 70, 15, 31, 1, 108};

int main(void)
{
    char *c;
    int handle;
    unsigned count;
    long double whole;
    char far *p = _fmalloc(40);
    DIR *folder;
    struct dirent *entry;
    putenv("TZ=UTC0");
    tzset();
    printf("%ld ", mktime(&t));
    printf("%d %d %d %s %s", t.tm_wday, t.tm_yday, t.tm_isdst, tzname[0], asctime(&t));
    for (c = "aAbBcdHIjmMpSUwWxXyYZ%"; *c; c++) {
        char format[3] = "%";
        format[1] = *c;
        printf("%c %u ", *c, strftime(text, 80, format, &t));
        puts(text);
    }
    printf("%u ", strftime(text, 4, "%Y", &t));
    printf("%u\n", strftime(text, 5, "%Y", &t));
    t.tm_year = 60;
    printf("%ld\n", mktime(&t));
    printf("%u %u\n", strlen(_strdate(text)), strlen(_strtime(text)));
    _fstrcpy(p, "far");
    _fstrupr(_fstrcat(p, " away"));
    printf("%Fs %u %d %Fs ", p, _fstrlen(p), _fstrcmp(p, "FAR"), _fstrchr(p, 'W'));
    _fmemcpy(text, _fstrdup(p), 9);
    printf("%s %Fs %d\n", text, _fstrtok(p, " "), _fstrstr(p, "x") == 0);
    printf("%d %u %s ", strcoll("a", "c"), strxfrm(text, "abc", 9), text);
    printf("%s %s %d\n", setlocale(LC_ALL, ""), localeconv()->decimal_point, localeconv()->frac_digits);
    printf("%d %d %d ", mblen("a", 1), mblen("", 1), mbtowc(text, "q", 1));
    printf("%u %d %u\n", mbstowcs(text, "wide", 9), wctomb(text, 'W'), wcstombs(part[0], text, 2));
    _splitpath("c:\\a\\b.c", part[0], part[1], part[2], part[3]);
    _makepath(text, "d", part[1], part[2], "h");
    puts(text);
    mkdir("d");
    fclose(fopen("d\\f.x", "w"));
    folder = opendir("d");
    while ((entry = readdir(folder)) != NULL)
        printf("%s ", entry->d_name);
    rewinddir(folder);
    printf("%s ", readdir(folder)->d_name);
    printf("%d %d\n", closedir(folder), opendir("none") == NULL);
    printf("%d %s ", _getdrive(), _getdcwd(3, text, 80));
    puts(_fullpath(text, "d\\..\\d\\f.x", 80));
    printf("%u %.15Lf\n", offsetof(struct tm, tm_year), sqrtl(2.0L));
    printf("%Lg ", modfl(2.5L, &whole));
    printf("%Lg\n", whole);
    printf("%u ", _dos_open("none", O_RDONLY, &handle));
    printf("%u ", _dos_creat("dos.dat", 0, &handle));
    printf("%u ", _dos_write(handle, "a\nb", 3, &count));
    printf("%u ", _dos_close(handle));
    printf("%u ", _dos_creatnew("dos.dat", 0, &handle));
    printf("%u ", _dos_open("dos.dat", O_RDONLY, &handle));
    printf("%u ", _dos_read(handle, p, 9, &count));
    printf("%u %d ", count, p[1]);
    printf("%u ", _dos_getfileattr("dos.dat", &count));
    printf("%u ", _dos_findfirst("dos.*", 0, &found));
    printf("%x %s %ld ", count, found.name, found.size);
    printf("%u\n", _dos_findnext(&found));
    return 0;
}
