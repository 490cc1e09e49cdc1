// C++ exceptions and run-time type information for host code, against libstdc++'s headers.
//
// There are no unwinding tables. A function that throws returns with a status, and each caller branches on it, to a
// landing pad or to its own return (src/isa/passes/exceptions.ts). What was thrown waits here, in a variable of the
// thread. So the stack is unwound before it is known whether anything catches, which the standard allows.
#include "terminate.h"
#include "types.h"
#include "unwinding.h"

// The compiler must have seen the definitions above before it meets a `throw`.
#include "standard.h"
