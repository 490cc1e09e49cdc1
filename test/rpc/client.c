// An RPC client in C, written from the protocol's description and sharing nothing with the built-in one.
// -DNO_DOORBELL gives the earlier layout.
#include <gpuintrin.h>
#include <stdint.h>

#ifndef LOCK_WORDS
#define LOCK_WORDS 512
#endif

typedef struct {
  uint64_t *counter, *event_mailbox;
  uint32_t event_id;
} Doorbell;

typedef struct {
  uint64_t mask;
  uint32_t opcode;
} Header;

struct {
  uint32_t ports;
#ifndef NO_DOORBELL
  Doorbell *doorbell;
#endif
  uint32_t *inbox, *outbox;
  Header *headers;
  uint64_t (*packets)[8];
  uint32_t locks[LOCK_WORDS];
} __llvm_rpc_client;
#define client __llvm_rpc_client

typedef struct {
  uint64_t mask;
  uint32_t index, out;
  _Bool received, owns;
} Port;

#define SYSTEM __MEMORY_SCOPE_SYSTEM
#define DEVICE __MEMORY_SCOPE_DEVICE

static uint32_t load_mailbox(uint64_t mask, uint32_t *word) {
  return __gpu_read_first_lane_u32(mask, __scoped_atomic_load_n(word, __ATOMIC_RELAXED, SYSTEM));
}

static void unlock(uint64_t mask, uint32_t index) {
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, DEVICE);
  uint32_t bit = (uint32_t)__gpu_is_first_in_lane(mask) << index % 32;
  __scoped_atomic_fetch_and(&client.locks[index / 32], ~bit, __ATOMIC_RELAXED, DEVICE);
  __gpu_sync_lane(mask);
}

static void ring(void) {
#ifndef NO_DOORBELL
  Doorbell *bell = client.doorbell;
  if (!bell->counter || __scoped_atomic_fetch_add(bell->counter, 1, __ATOMIC_RELAXED, SYSTEM) != 0) return;
  __scoped_atomic_store_n(bell->event_mailbox, bell->event_id, __ATOMIC_RELAXED, SYSTEM);
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, SYSTEM);
#ifdef __AMDGPU__
  __builtin_amdgcn_s_sendmsg(1, __builtin_amdgcn_readfirstlane(bell->event_id));
#endif
#endif
}

static Port open_port(uint32_t opcode) {
  for (uint32_t index = 0;; index = (index + 1) % client.ports) {
    uint64_t mask = __gpu_lane_mask();
    index = __gpu_read_first_lane_u32(mask, index);
    uint32_t bit = 1u << index % 32;
    uint32_t before = __scoped_atomic_fetch_or(&client.locks[index / 32], bit, __ATOMIC_RELAXED, DEVICE);
    if (!__gpu_ballot(mask, !(before & bit))) continue;
    __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, DEVICE);
    uint32_t in = load_mailbox(mask, &client.inbox[index]), out = load_mailbox(mask, &client.outbox[index]);
    if (in != out) {
      unlock(mask, index);
      continue;
    }
    if (__gpu_is_first_in_lane(mask)) client.headers[index] = (Header){mask, opcode};
    __gpu_sync_lane(mask);
    if (__gpu_is_first_in_lane(mask)) ring();
    return (Port){mask, index, out, 0, 1};
  }
}

static void close_port(Port *port) {
  __gpu_sync_lane(port->mask);
  unlock(port->mask, port->index);
}

static uint64_t *await_packet(Port *port) {
  while (!port->owns && load_mailbox(port->mask, &client.inbox[port->index]) != port->out) __gpu_thread_suspend();
  __scoped_atomic_thread_fence(__ATOMIC_ACQUIRE, SYSTEM);
  port->owns = 1;
  return client.packets[port->index * __gpu_num_lanes() + __gpu_lane_id()];
}

static void hand_over(Port *port) {
  __gpu_sync_lane(port->mask);
  __scoped_atomic_thread_fence(__ATOMIC_RELEASE, SYSTEM);
  port->out = !port->out;
  if (__gpu_is_first_in_lane(port->mask))
    __scoped_atomic_store_n(&client.outbox[port->index], port->out, __ATOMIC_RELAXED, SYSTEM);
  port->owns = port->received = 0;
}

static uint64_t *receive(Port *port) {
  if (port->received) hand_over(port);
  uint64_t *packet = await_packet(port);
  port->received = 1;
  return packet;
}

static void send_word(Port *port, uint64_t word) {
  await_packet(port)[0] = word;
  hand_over(port);
}

static uint64_t part(uint64_t size, uint64_t offset, uint64_t room) {
  return offset >= size ? 0 : size - offset < room ? size - offset : room;
}

void rpc_test_noop(void) {
  Port port = open_port(0x63000000);
  send_word(&port, 0);
  close_port(&port);
}

uint64_t rpc_test_increment(uint64_t value) {
  Port port = open_port(0x63008000);
  send_word(&port, value);
  value = receive(&port)[0];
  close_port(&port);
  return value;
}

uint64_t rpc_test_interface(uint32_t ends_with_send) {
  Port port = open_port(0x63008001);
  uint64_t count = 0;
  send_word(&port, ends_with_send);
  for (const char *step = ends_with_send ? "SRSRSSRRS" : "SRSRSSRRR"; *step; step++) {
    if (*step == 'S') send_word(&port, ++count);
    else count = receive(&port)[0];
  }
  close_port(&port);
  return count;
}

uint64_t rpc_test_stream(const char *data, uint64_t size, char *echo) {
  Port port = open_port(0x63008002);
  uint64_t *packet = await_packet(&port);
  packet[0] = size;
  __builtin_memcpy(packet + 1, data, part(size, 0, 56));
  hand_over(&port);
  for (uint64_t offset = 56; __gpu_ballot(port.mask, offset < size); offset += 64) {
    __builtin_memcpy(await_packet(&port), data + offset, part(size, offset, 64));
    hand_over(&port);
  }
  packet = receive(&port);
  size = packet[0];
  __builtin_memcpy(echo, packet + 1, part(size, 0, 56));
  for (uint64_t offset = 56; __gpu_ballot(port.mask, offset < size); offset += 64)
    __builtin_memcpy(echo + offset, receive(&port), part(size, offset, 64));
  close_port(&port);
  return size;
}
