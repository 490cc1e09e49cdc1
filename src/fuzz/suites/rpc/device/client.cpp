// LLVM's client, for Lanewise's server to fill in and serve.
#include "exchanges.h"

rpc::Client client asm("__llvm_rpc_client");

extern "C" {
void rpc_test_noop() { noop(client); }
uint64_t rpc_test_increment(uint64_t value) { return increment(client, value); }
uint64_t rpc_test_interface(uint32_t endsWithSend) { return endsWithSend ? everyOrder<true>(client) : everyOrder<false>(client); }
uint64_t rpc_test_stream(const void *data, uint64_t size, void *echo) { return stream(client, data, size, echo); }
}
