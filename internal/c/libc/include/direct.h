#include <dir.h>
