/* Microsoft's io.h, which programs include out of habit. A call on a handle is named as missing. */
