extern float _huge_flt;
extern double _huge_dble;
extern long double _huge_ldble, _tiny_ldble;
extern unsigned _default87;

#define FLT_RADIX 2
#define FLT_ROUNDS 1
#define FLT_GUARD 1
#define FLT_NORMALIZE 1

#define FLT_DIG 6
#define FLT_MANT_DIG 24
#define FLT_EPSILON 1.19209290e-7F
#define FLT_MIN 1.17549435e-38F
#define FLT_MAX _huge_flt
#define FLT_MIN_EXP (-125)
#define FLT_MAX_EXP 128
#define FLT_MIN_10_EXP (-37)
#define FLT_MAX_10_EXP 38

#define DBL_DIG 15
#define DBL_MANT_DIG 53
#define DBL_EPSILON 2.2204460492503131e-16
#define DBL_MIN 2.2250738585072014e-308
#define DBL_MAX _huge_dble
#define DBL_MIN_EXP (-1021)
#define DBL_MAX_EXP 1024
#define DBL_MIN_10_EXP (-307)
#define DBL_MAX_10_EXP 308

#define LDBL_DIG 19
#define LDBL_MANT_DIG 64
#define LDBL_EPSILON 1.084202172485504e-19
#define LDBL_MIN _tiny_ldble
#define LDBL_MAX _huge_ldble
#define LDBL_MIN_EXP (-16381)
#define LDBL_MAX_EXP 16384
#define LDBL_MIN_10_EXP (-4931)
#define LDBL_MAX_10_EXP 4932

/* The 8087's status word and control word. */
#define SW_INVALID 0x01
#define SW_DENORMAL 0x02
#define SW_ZERODIVIDE 0x04
#define SW_OVERFLOW 0x08
#define SW_UNDERFLOW 0x10
#define SW_INEXACT 0x20
#define EM_INVALID 0x01
#define EM_DENORMAL 0x02
#define EM_ZERODIVIDE 0x04
#define EM_OVERFLOW 0x08
#define EM_UNDERFLOW 0x10
#define EM_INEXACT 0x20
#define MCW_EM 0x3f
#define MCW_PC 0x0300
#define PC_24 0
#define PC_53 0x0200
#define PC_64 0x0300
#define MCW_RC 0x0c00
#define RC_NEAR 0
#define RC_DOWN 0x0400
#define RC_UP 0x0800
#define RC_CHOP 0x0c00
#define MCW_IC 0x1000
#define IC_PROJECTIVE 0
#define IC_AFFINE 0x1000
#define CW_DEFAULT 0x1330

/* The causes of signals. */
#define SEGV_BOUND 10
#define SEGV_EXPLICITGEN 11
#define ILL_EXECUTION 20
#define ILL_EXPLICITGEN 21
#define FPE_INTOVFLOW 126
#define FPE_INTDIV0 127
#define FPE_INVALID 129
#define FPE_ZERODIVIDE 131
#define FPE_OVERFLOW 132
#define FPE_UNDERFLOW 133
#define FPE_INEXACT 134
#define FPE_EXPLICITGEN 140
#if __TURBOC__ >= 0x400
#define FPE_STACKFAULT 135
#endif
