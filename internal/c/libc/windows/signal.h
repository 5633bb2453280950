typedef int sig_atomic_t;
typedef void (*__handler_t)(int);

#define SIGINT 2
#define SIGILL 4
#define SIGFPE 8
#define SIGSEGV 11
#define SIGTERM 15
#define SIGABRT 22
#define SIG_DFL ((__handler_t)0)
#define SIG_IGN ((__handler_t)1)
#define SIG_ERR ((__handler_t)-1)
