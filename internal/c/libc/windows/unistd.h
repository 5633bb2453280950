/* MinGW has this header. */
#include <io.h>
#include <process.h>

#ifdef __cplusplus
extern "C"
#endif
void sleep(unsigned);
