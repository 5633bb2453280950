typedef void *va_list;

#define _va_ptr (...)
#define va_start(list, last) (list = ...)
#if __TURBOC__ >= 0x400
#define __va_size(x) ((sizeof(x) + 1) & ~1)
#define va_arg(list, type) (*(type *)((*(char **)&(list) += __va_size(type)) - __va_size(type)))
#define va_end(list) ((void)0)
#else
#define va_arg(list, type) (*((type *)(list))++)
#define va_end(list)
#endif
