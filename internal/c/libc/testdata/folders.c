/* dir.h, in both models. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <dir.h>
#include <io.h>
#include <sys/stat.h>

#define SHOW(call) (errno = _doserrno = 0, show(__LINE__, (long)(call)))
void show(int line, long n) { printf(n == -1 ? "%d: %ld %d %d\n" : "%d: %ld\n", line, n, errno, _doserrno); }
char path[MAXPATH], drive[MAXDRIVE], dir[MAXDIR], name[MAXFILE], ext[MAXEXT];
char *paths[] = {"c:\\tc\\bin\\game.exe", "game", "a:", "..\\*.c", "dir/sub/", ".", "..", "a\\..", ".ext", "x.y.z",
    "averylongname.text", "", "  b:?", "d.d\\f", "*\\f"};
struct stat info;

void make(char *file) { FILE *f = fopen(file, "w"); fputs(file, f); fclose(f); }

void list(char *pattern, int attributes)
{
    struct ffblk found;
    int failed;
    printf("%s:", pattern);
    for (failed = findfirst(pattern, &found, attributes); !failed; failed = findnext(&found))
        printf(" %s,%x,%ld", found.ff_name, found.ff_attrib, found.ff_attrib == 0x10 ? 0 : found.ff_fsize);
    printf(" %d %d %d\n", failed, errno, _doserrno);
}

int main(void)
{
    int i;
    puts(getcwd(path, sizeof path));
    SHOW(getdisk());
    SHOW(mkdir("Saves"));
    SHOW(mkdir("SAVES"));
    SHOW(mkdir("none\\sub"));
    SHOW(chdir("none"));
    SHOW(chdir("saves"));
    SHOW(mkdir("old"));
    make("b.sav"); make("ab.sav"); make("plain"); make("longfilename.text"); make("old\\x");
    list("*.*", 0);
    list("*.*", 0x10);
    list("*.sav", 0);
    list("?b.*", 0);
    list("b?.s*", 0);
    list("*", 0);
    list("old\\*.*", 0);
    list("old", 0x10);
    list("none\\*.*", 0);
    list("*.no", 0);
    SHOW(access("longfile.tex", 0));
    SHOW(access("longfilenumber.texas", 0));
    SHOW(access("plain.", 0));
    SHOW(access("\\saves\\plain", 0));
    SHOW(access("c:plain", 0));
    SHOW(access("../saves/./old/../plain", 0));
    SHOW(_chmod("old", 0));
    SHOW(stat("old", &info));
    printf("%x\n", info.st_mode);
    SHOW(-(fopen("old", "r") == NULL));
    SHOW(-(fopen("old", "w") == NULL));
    SHOW(unlink("old"));
    SHOW(rmdir("old"));
    SHOW(rmdir("plain"));
    SHOW(chdir("plain"));
    SHOW(rmdir("\\saves"));
    SHOW(rename("old\\x", "x"));
    puts(searchpath("x"));
    SHOW(-(searchpath("none") == NULL));
    SHOW(chdir("old"));
    puts(getcwd(NULL, 80));
    SHOW(-(getcwd(path, 5) == NULL));
    SHOW(getcurdir(0, path));
    puts(path);
    SHOW(getcurdir(9, path));
    SHOW(chdir(".."));
    SHOW(rmdir("old"));
    SHOW(rmdir("old"));
    puts(mktemp(strcpy(path, "ABXXXXXX")));
    make(path);
    puts(mktemp(strcpy(path, "ABXXXXXX")));
    SHOW(-(mktemp(strcpy(path, "ABX")) == NULL));
    SHOW(chdir("\\"));
    SHOW(chdir(".."));
    puts(getcwd(path, sizeof path));
    SHOW(setdisk(2));
    for (i = 0; i < 15; i++) {
        int parts = fnsplit(paths[i], drive, dir, name, ext);
        fnmerge(path, drive, dir, name, ext);
        printf("%x [%s] [%s] [%s] [%s] %s\n", parts, drive, dir, name, ext, path);
    }
    fnmerge(path, "d", "dir", "name", "ext");
    puts(path);
    fnmerge(path, NULL, NULL, "name", NULL);
    puts(path);
    SHOW(fnsplit("a.b", NULL, NULL, NULL, ext));
    return 0;
}
