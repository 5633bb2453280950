typedef char *va_list;

#define __va_size(x) ((sizeof(x) + 3) & ~3)
#define va_start(list, last) (list = (va_list)&(last) + __va_size(last))
#define va_arg(list, type) (*(type *)((list += __va_size(type)) - __va_size(type)))
#define va_copy(to, from) (to = from)
#define va_end(list) ((void)0)
