#pragma once
#include "builtin/colors.h"
#include "builtin/graphics.h"
#include "calls-graphics.h"

/* The driver and the fonts are always there, so there is nothing to link in and register. */
#define registerbgidriver(driver) 0
#define registerfarbgidriver(driver) 0
#define registerbgifont(font) 0
#define registerfarbgifont(font) 0
