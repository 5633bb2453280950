extern int errno, _doserrno;

#define EZERO 0
#define EINVFNC 1
#define ENOENT 2
#define ENOFILE 2
#define ENOPATH 3
#define EMFILE 4
#define EACCES 5
#define EBADF 6
#define ECONTR 7
#define ENOMEM 8
#define EINVMEM 9
#define EINVENV 10
#define EINVFMT 11
#define EINVACC 12
#define EINVDAT 13
#define EINVDRV 15
#define ENODEV 15
#define ECURDIR 16
#define ENOTSAM 17
#define ENMFILE 18
#define EINVAL 19
#define E2BIG 20
#define ENOEXEC 21
#define EXDEV 22
#define EDOM 33
#define ERANGE 34
#define EEXIST 35
#define _sys_nerr 35
#if __TURBOC__ >= 0x400
#define EDEADLOCK 36
#endif

/* Those of Unix, which DOS never gives. */
#define EAGAIN -1
#define EBUSY -1
#define ECHILD -1
#define EFAULT -1
#define EFBIG -1
#define EINTR -1
#define EIO -1
#define EISDIR -1
#define EMLINK -1
#define ENFILE -1
#define ENOSPC -1
#define ENOTBLK -1
#define ENOTDIR -1
#define ENOTTY -1
#define ENXIO -1
#define EPERM -1
#define EPIPE -1
#define EROFS -1
#define ESPIPE -1
#define ESRCH -1
#define ETXTBSY -1
#define EUCLEAN -1
