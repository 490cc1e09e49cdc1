#pragma once
#include <cusolverDn.h>
#include <cusparse.h>

#include "../lanewise/api/cusolverSp.h"
