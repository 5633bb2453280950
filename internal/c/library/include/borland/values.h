/* Turbo C's values.h. */
#define MAXSHORT 0x7fff
#define MAXINT 0x7fff
#define MAXLONG 0x7fffffffL
