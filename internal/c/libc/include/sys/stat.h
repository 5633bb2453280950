struct stat {
    short st_dev, st_ino, st_mode, st_nlink;
    int st_uid, st_gid;
    short st_rdev;
    long st_size, st_atime, st_mtime, st_ctime;
};

#define S_IEXEC 0x0040
#define S_IWRITE 0x0080
#define S_IREAD 0x0100
#define S_IFIFO 0x1000
#define S_IFCHR 0x2000
#define S_IFBLK 0x3000
#define S_IFDIR 0x4000
#define S_IFREG 0x8000
#define S_IFMT 0xf000
