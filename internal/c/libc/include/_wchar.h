/* wchar_t, for the several headers that have it. */
#if __TURBOC__ >= 0x400
typedef char wchar_t;
#endif
