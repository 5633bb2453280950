/* Unix's way to variable arguments, from before stdarg.h. */
typedef void *va_list;

#define va_dcl va_list va_alist;
#define va_start(list) (list = &va_alist)
#define __va_size(x) ((sizeof(x) + 1) & ~1)
#define va_arg(list, type) (*(type *)((*(char **)&(list) += __va_size(type)) - __va_size(type)))
#define va_end(list) (list = 0)
