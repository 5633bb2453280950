/* The constants, types and variables of dos.h. */
extern int _8087, _argc, _doserrno;
extern char **_argv, **environ;
extern unsigned _heaplen, _stklen, _psp, _version;
extern unsigned char _osmajor, _osminor;

#define NFDS 20
#define FA_RDONLY 1
#define FA_HIDDEN 2
#define FA_SYSTEM 4
#define FA_LABEL 8
#define FA_DIREC 16
#define FA_ARCH 32

struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct fatinfo { char fi_sclus, fi_fatid; int fi_nclus, fi_bysec; };
struct fcb {
    char fcb_drive, fcb_name[8], fcb_ext[3];
    short fcb_curblk, fcb_recsize;
    long fcb_filsize;
    short fcb_date;
    char fcb_resv[10], fcb_currec;
    long fcb_random;
};
struct xfcb { char xfcb_flag, xfcb_resv[5], xfcb_attr; struct fcb xfcb_fcb; };

#if __TURBOC__ > 0x0200
#define __bgi_country struct COUNTRY
#else
#define __bgi_country struct country
#endif
__bgi_country {
    int co_date;
    char co_curr[5], co_thsep[2], co_desep[2], co_dtsep[2], co_tmsep[2], co_currstyle, co_digits, co_time;
    long co_case;
    char co_dasep[2], co_fill[10];
};

#ifdef __cplusplus
typedef int (*__bgi_break_handler)(void);
typedef int (*__bgi_callback)(int, int, int, int);
typedef void (far *__bgi_far_callback)(unsigned, unsigned, unsigned far *);
typedef void interrupt (far *__bgi_vector)(...);
#else
typedef int (*__bgi_break_handler)();
typedef int (*__bgi_callback)();
typedef void (far *__bgi_far_callback)();
typedef void interrupt (far *__bgi_vector)();
#endif

#if __TURBOC__ == 0x0200
struct DOSERROR { int exterror; char class, action, locus; };
#else
extern int errno;
extern unsigned _osversion;

#define FA_NORMAL 0
#define _A_NORMAL 0
#define _A_RDONLY 1
#define _A_HIDDEN 2
#define _A_SYSTEM 4
#define _A_VOLID 8
#define _A_SUBDIR 16
#define _A_ARCH 32

#define _HARDERR_IGNORE 0
#define _HARDERR_RETRY 1
#define _HARDERR_ABORT 2
#define _HARDERR_FAIL 3

#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

struct DOSERROR { int de_exterror; char de_class, de_action, de_locus; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };
#include <_ffblk.h>
struct find_t { char reserved[21], attrib; unsigned wr_time, wr_date; long size; char name[13]; };
#endif
