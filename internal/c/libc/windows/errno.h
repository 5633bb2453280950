extern int errno;

#define ENOENT 2
#define EBADF 6
#define ENOMEM 8
#define EACCES 5
#define EINVAL 19
#define EDOM 33
#define ERANGE 34
#define EEXIST 35
