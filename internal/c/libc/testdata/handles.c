/* io.h and sys/stat.h, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <io.h>
#include <fcntl.h>
#include <sys/stat.h>

#define SHOW(call) (errno = _doserrno = 0, show(__LINE__, (long)(call)))
void show(int line, long n) { printf(n == -1 ? "%d: %ld %d %d\n" : "%d: %ld\n", line, n, errno, _doserrno); }
char data[80];
struct stat info;
struct ftime stamp;

int main(void)
{
    int h, g;
    SHOW(open("none", O_RDONLY));
    SHOW(open("none", O_WRONLY));
    SHOW(h = open("a.dat", O_CREAT | O_RDWR, S_IREAD | S_IWRITE));
    SHOW(write(h, "one\ntwo\n", 8));
    SHOW(write(h, "", 0));
    SHOW(tell(h));
    SHOW(eof(h));
    SHOW(lseek(h, 0L, SEEK_SET));
    SHOW(eof(h));
    SHOW(read(h, data, 4));
    SHOW(tell(h));
    SHOW(read(h, data, 40));
    SHOW(read(h, data, 40));
    SHOW(setmode(h, O_BINARY));
    SHOW(setmode(h, 5));
    SHOW(lseek(h, -3L, SEEK_END));
    SHOW(read(h, data, 40));
    SHOW(lseek(h, 2L, SEEK_SET));
    SHOW(lseek(h, -5L, SEEK_CUR));
    SHOW(chsize(h, 20L));
    SHOW(filelength(h));
    SHOW(chsize(h, 6L));
    SHOW(filelength(h));
    SHOW(g = dup(h));
    SHOW(lseek(g, 4L, SEEK_SET));
    SHOW(tell(h));
    SHOW(_write(h, "", 0));
    SHOW(filelength(h));
    SHOW(dup2(h, 9));
    SHOW(close(h));
    SHOW(close(h));
    SHOW(write(9, "\032x", 2));
    SHOW(fstat(g, &info));
    printf("%x %ld %d\n", info.st_mode, info.st_size, info.st_nlink);
    SHOW(isatty(g));
    close(g);
    close(9);
    SHOW(write(-1, data, 1));
    SHOW(filelength(17));
    SHOW(isatty(0) != 0);
    SHOW(isatty(2));
    SHOW(open("a.dat", O_CREAT | O_EXCL | O_RDWR, S_IWRITE));
    SHOW(creatnew("a.dat", 0));
    SHOW(h = open("A.DAT", O_RDONLY));
    SHOW(read(h, data, 40));
    SHOW(tell(h));
    SHOW(eof(h));
    SHOW(write(h, "x", 1));
    SHOW(getftime(h, &stamp));
    close(h);
    SHOW(h = open("A.DAT", O_WRONLY | O_APPEND | O_BINARY));
    SHOW(write(h, "x", 1));
    SHOW(tell(h));
    SHOW(read(h, data, 1));
    close(h);
    SHOW(h = open("A.DAT", 0));
    SHOW(write(h, "x", 1));
    close(h);
    SHOW(h = open("A.DAT", O_WRONLY | O_TRUNC));
    SHOW(filelength(h));
    close(h);
    SHOW(h = creat("b.dat", S_IREAD | S_IWRITE));
    SHOW(write(h, "b\n", 2));
    SHOW(_write(h, "b\n", 2));
    close(h);
    SHOW(h = _open("b.dat", O_RDONLY));
    SHOW(_read(h, data, 40));
    SHOW(_close(h));
    SHOW(h = _creat("c.dat", 0));
    SHOW(write(h, "c\n", 2));
    SHOW(tell(h));
    close(h);
    SHOW(rename("a.dat", "B.DAT"));
    SHOW(rename("none", "d.dat"));
    SHOW(rename("a.dat", "none\\d.dat"));
    SHOW(stat("b.dat", &info));
    printf("%x %ld %d\n", info.st_mode, info.st_size, info.st_nlink);
    SHOW(stat("none", &info));
    SHOW(rename("a.dat", "d.dat"));
    SHOW(access("a.dat", 0));
    SHOW(access("D.dat", 6));
    SHOW(_chmod("d.dat", 0));
    SHOW(chmod("d.dat", S_IREAD));
    SHOW(access("d.dat", 2));
    SHOW(chmod("none", S_IREAD));
    SHOW(unlink("d.dat"));
    SHOW(remove("d.dat"));
    SHOW(unlink("*.dat"));
    SHOW(open("a?.dat", O_RDONLY));
    SHOW(access("nul", 0));
    SHOW(unlink("con"));
    SHOW(rename("b.dat", "nul"));
    SHOW(h = open("nul", O_RDWR));
    SHOW(isatty(h));
    SHOW(eof(h));
    SHOW(filelength(h));
    SHOW(fstat(h, &info));
    printf("%x\n", info.st_mode);
    while ((g = open("c.dat", O_RDONLY)) >= 0)
        h = g;
    printf("%d %d\n", h, errno);
    SHOW(dup(0));
    return 0;
}
