#pragma once
#include "builtin/date.h"
#include "builtin/registers.h"
#include "calls-dos.h"
