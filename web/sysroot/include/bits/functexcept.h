// libstdc++ declares `__throw_bad_alloc` here, and libc++ in <new>.
#include <new>
