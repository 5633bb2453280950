#ifndef __IOMANIP_H
#define __IOMANIP_H
#include <iostream.h>
#include <_iomanip.h>
#endif
