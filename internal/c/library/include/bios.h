#pragma once
#include "builtin/bios.h"
#include "builtin/registers.h"
#include "calls-bios.h"

#define _bios_keybrd bioskey
