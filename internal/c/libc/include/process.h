extern unsigned _psp;
#define getpid() _psp

#define P_WAIT 0
#define P_NOWAIT 1
#define P_OVERLAY 2
#if __TURBOC__ >= 0x400
#define P_NOWAITO 3
#define P_DETACH 4
#define WAIT_CHILD 0
#define WAIT_GRANDCHILD 1
#endif
