#pragma once
#include <rocsolver/rocsolver.h>
