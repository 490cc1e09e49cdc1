#pragma once
#include <math.h>
#include "../lanewise/complex.h"

LANEWISE_COMPLEX(cu)
