#pragma once
#if defined(__LANEWISE_TOOLKIT__) && __has_include_next(<nppcore.h>)
#include_next <nppcore.h>
#else
#include <npp.h>
#endif
