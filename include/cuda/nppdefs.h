#pragma once
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<nppdefs.h>)
#include_next <nppdefs.h>
#else
#include <npp.h>
#endif
