#define CHAR_BIT 8
#define SCHAR_MIN (-128)
#define SCHAR_MAX 127
#define CHAR_MAX 127
#define SHRT_MIN (-32767 - 1)
#define SHRT_MAX 32767
#define USHRT_MAX 65535U
#define INT_MIN (-32767 - 1)
#define INT_MAX 32767
#define UINT_MAX 65535U
#define LONG_MIN (-2147483647L - 1)
#define LONG_MAX 2147483647L
#define ULONG_MAX 4294967295UL

#if __TURBOC__ >= 0x400
#define CHAR_MIN (-128)
#define UCHAR_MAX 255
#define MB_LEN_MAX 1
#else
#define CHAR_MIN 128 /* Turbo C 2.0's has no sign */
#define UCHAR_MAX 255U
#endif
