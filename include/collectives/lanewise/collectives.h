/* Collectives over the ranks of a scenario. Each thread that calls one of these makes a call of its own.
   Buffers must be in global memory. docs/collectives.md has the rules. */
#pragma once

#if defined(__CUDA__) || defined(__HIP__) || defined(__CUDACC__)
#define LANEWISE_COLLECTIVE __device__
#else
#define LANEWISE_COLLECTIVE
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef unsigned lanewise_team;
typedef unsigned long lanewise_event;
typedef unsigned long lanewise_size;
/* Overwrites each right[i] with left[i] (+) right[i]. It must be associative and commutative, and never wait. */
typedef void lanewise_combine(const void *left, void *right, lanewise_size count, const void *data);

#define LANEWISE_WORLD 0u
#define LANEWISE_NO_TEAM 0xffffffffu

enum {
  LANEWISE_IN_NOSYNC = 1,
  LANEWISE_IN_MYSYNC = 2,
  LANEWISE_IN_ALLSYNC = 4,
  LANEWISE_OUT_NOSYNC = 8,
  LANEWISE_OUT_MYSYNC = 16,
  LANEWISE_OUT_ALLSYNC = 32,
  LANEWISE_MYSYNC = LANEWISE_IN_MYSYNC | LANEWISE_OUT_MYSYNC,
  LANEWISE_DST_IN_SEGMENT = 1024
};
typedef enum { LANEWISE_I32, LANEWISE_U32, LANEWISE_I64, LANEWISE_U64, LANEWISE_F32, LANEWISE_F64 } lanewise_type;
typedef enum {
  LANEWISE_ADD,
  LANEWISE_MULTIPLY,
  LANEWISE_MIN,
  LANEWISE_MAX,
  LANEWISE_AND,
  LANEWISE_OR,
  LANEWISE_XOR
} lanewise_operator;

LANEWISE_COLLECTIVE void lanewise_wait(lanewise_event event);
#ifdef __cplusplus
LANEWISE_COLLECTIVE bool lanewise_test(lanewise_event event);
#else
LANEWISE_COLLECTIVE _Bool lanewise_test(lanewise_event event);
#endif

LANEWISE_COLLECTIVE unsigned lanewise_team_rank(lanewise_team team);
LANEWISE_COLLECTIVE unsigned lanewise_team_size(lanewise_team team);
LANEWISE_COLLECTIVE lanewise_team lanewise_split(lanewise_team team, int color, int key);
LANEWISE_COLLECTIVE void lanewise_destroy_team(lanewise_team team);
LANEWISE_COLLECTIVE void lanewise_barrier(lanewise_team team);
LANEWISE_COLLECTIVE lanewise_event lanewise_start_barrier(lanewise_team team);

/* Each lanewise_start_NAME returns an event, and lanewise_NAME waits for it. */

/* `bytes` is the size of one rank's block. */
LANEWISE_COLLECTIVE lanewise_event lanewise_start_broadcast(lanewise_team team, unsigned root, void *dst,
                                                            const void *src, lanewise_size bytes, unsigned flags);
LANEWISE_COLLECTIVE static inline void lanewise_broadcast(lanewise_team team, unsigned root, void *dst, const void *src,
                                                          lanewise_size bytes, unsigned flags) {
  lanewise_wait(lanewise_start_broadcast(team, root, dst, src, bytes, flags));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_scatter(lanewise_team team, unsigned root, void *dst, const void *src,
                                                          lanewise_size bytes, unsigned flags);
LANEWISE_COLLECTIVE static inline void lanewise_scatter(lanewise_team team, unsigned root, void *dst, const void *src,
                                                        lanewise_size bytes, unsigned flags) {
  lanewise_wait(lanewise_start_scatter(team, root, dst, src, bytes, flags));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_gather(lanewise_team team, unsigned root, void *dst, const void *src,
                                                         lanewise_size bytes, unsigned flags);
LANEWISE_COLLECTIVE static inline void lanewise_gather(lanewise_team team, unsigned root, void *dst, const void *src,
                                                       lanewise_size bytes, unsigned flags) {
  lanewise_wait(lanewise_start_gather(team, root, dst, src, bytes, flags));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_gather_all(lanewise_team team, void *dst, const void *src,
                                                             lanewise_size bytes, unsigned flags);
LANEWISE_COLLECTIVE static inline void lanewise_gather_all(lanewise_team team, void *dst, const void *src,
                                                           lanewise_size bytes, unsigned flags) {
  lanewise_wait(lanewise_start_gather_all(team, dst, src, bytes, flags));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_exchange(lanewise_team team, void *dst, const void *src,
                                                           lanewise_size bytes, unsigned flags);
LANEWISE_COLLECTIVE static inline void lanewise_exchange(lanewise_team team, void *dst, const void *src,
                                                         lanewise_size bytes, unsigned flags) {
  lanewise_wait(lanewise_start_exchange(team, dst, src, bytes, flags));
}

/* `count` is in elements, and `size` is the bytes in one. */
LANEWISE_COLLECTIVE lanewise_event lanewise_start_reduce_to_one(lanewise_team team, unsigned root, void *dst,
                                                                const void *src, lanewise_size count,
                                                                lanewise_type type, lanewise_operator op);
LANEWISE_COLLECTIVE static inline void lanewise_reduce_to_one(lanewise_team team, unsigned root, void *dst,
                                                              const void *src, lanewise_size count, lanewise_type type,
                                                              lanewise_operator op) {
  lanewise_wait(lanewise_start_reduce_to_one(team, root, dst, src, count, type, op));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_reduce_to_all(lanewise_team team, void *dst, const void *src,
                                                                lanewise_size count, lanewise_type type,
                                                                lanewise_operator op);
LANEWISE_COLLECTIVE static inline void lanewise_reduce_to_all(lanewise_team team, void *dst, const void *src,
                                                              lanewise_size count, lanewise_type type,
                                                              lanewise_operator op) {
  lanewise_wait(lanewise_start_reduce_to_all(team, dst, src, count, type, op));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_reduce_to_one_with(lanewise_team team, unsigned root, void *dst,
                                                                     const void *src, lanewise_size count,
                                                                     lanewise_size size, lanewise_combine *combine,
                                                                     const void *data);
LANEWISE_COLLECTIVE static inline void lanewise_reduce_to_one_with(lanewise_team team, unsigned root, void *dst,
                                                                   const void *src, lanewise_size count,
                                                                   lanewise_size size, lanewise_combine *combine,
                                                                   const void *data) {
  lanewise_wait(lanewise_start_reduce_to_one_with(team, root, dst, src, count, size, combine, data));
}

LANEWISE_COLLECTIVE lanewise_event lanewise_start_reduce_to_all_with(lanewise_team team, void *dst, const void *src,
                                                                     lanewise_size count, lanewise_size size,
                                                                     lanewise_combine *combine, const void *data);
LANEWISE_COLLECTIVE static inline void lanewise_reduce_to_all_with(lanewise_team team, void *dst, const void *src,
                                                                   lanewise_size count, lanewise_size size,
                                                                   lanewise_combine *combine, const void *data) {
  lanewise_wait(lanewise_start_reduce_to_all_with(team, dst, src, count, size, combine, data));
}

#undef LANEWISE_COLLECTIVE

#ifdef __cplusplus
}
#endif
