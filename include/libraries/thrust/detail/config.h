// Thrust and CUB start with this header, and do not work with the small libraries in this folder. Failing here saves
// reading the rest of them before the file is compiled again, with this folder last on the include path.
#include <thrust/from-the-toolkit-or-debian>
