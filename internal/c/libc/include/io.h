struct ftime { unsigned ft_tsec : 5, ft_min : 6, ft_hour : 5, ft_day : 5, ft_month : 4, ft_year : 7; };

#define HANDLE_MAX 20U
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

#if __TURBOC__ >= 0x400
extern unsigned _nfile;
#else
extern unsigned _openfd[];
#define sopen(name, flags, sharing, permissions) open(name, (flags) | (sharing), permissions)
#endif
