#pragma once
#include <rocfft/rocfft.h>
