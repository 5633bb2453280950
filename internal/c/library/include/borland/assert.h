/* Turbo C's assert.h. It has no guard, since NDEBUG may change between two uses. */
#ifdef __BGI_WINDOWS
#include_next <assert.h>
#else

#include <stddef.h>

__BGI_C void __bgi_assertion_failed(const char *condition, const char *null, const char *file, int line);

#define __BGI_QUOTE(text) #text
#define __BGI_EXPAND_AND_QUOTE(text) __BGI_QUOTE(text)
#define __BGI_ASSERT(holds, text, null) ((holds) ? (void)0 : __bgi_assertion_failed(text, null, __FILE__, __LINE__))

#undef assert
#if defined NDEBUG
#define assert(condition) ((void)0)
#elif defined __BGI_TURBO_C_2 /* which expands the macros in an argument before it quotes it */
#define assert(condition) __BGI_ASSERT(condition, __BGI_QUOTE(condition), __BGI_EXPAND_AND_QUOTE(NULL))
#else
#define assert(condition) __BGI_ASSERT(condition, #condition, 0)
#endif

#endif
