#include <_null.h>

struct dirent { char d_name[13]; };
typedef struct { char __search[30]; struct dirent __entry; } DIR;
