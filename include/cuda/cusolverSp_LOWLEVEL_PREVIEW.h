#pragma once
#include <cusolverSp.h>
