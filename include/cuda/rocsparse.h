#pragma once
#include <rocsparse/rocsparse.h>
