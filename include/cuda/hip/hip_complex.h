#pragma once
#include <math.h>
#include "../../lanewise/complex-pairs.h"

LANEWISE_COMPLEX(hip)
