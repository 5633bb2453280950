/* Programs include this for the sound of mmsystem.h. */
#include "mmsystem.h"
