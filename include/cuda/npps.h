#pragma once
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<npps.h>)
#include_next <npps.h>
#else
#include <npp.h>
#endif
