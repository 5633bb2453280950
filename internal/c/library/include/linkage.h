/* __BGI_C begins the declaration of something that the runtime has. */
#ifdef __cplusplus
#define __BGI_C extern "C"
#else
#define __BGI_C extern
#endif
