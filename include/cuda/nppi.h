#pragma once
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<nppi.h>)
#include_next <nppi.h>
#else
#include <npp.h>
#endif
