// Finds the largest value in each half of the ranks, and who holds it, with a user's operator.
#include <lanewise/collectives.h>

struct Best {
  float value;
  int rank;
};

__device__ Best best;

__device__ void keepLarger(const void *left, void *right, lanewise_size count, const void *) {
  const Best *candidates = (const Best *)left;
  Best *kept = (Best *)right;
  for (lanewise_size i = 0; i < count; i++)
    if (candidates[i].value > kept[i].value) kept[i] = candidates[i];
}

__global__ void argmax(const float *value, int *winners) {
  int rank = lanewise_team_rank(LANEWISE_WORLD);
  lanewise_team half = lanewise_split(LANEWISE_WORLD, 2 * rank / lanewise_team_size(LANEWISE_WORLD), rank);
  best = {*value, rank};
  lanewise_reduce_to_all_with(half, &best, &best, 1, sizeof best, keepLarger, nullptr);
  lanewise_gather_all(LANEWISE_WORLD, winners, &best.rank, sizeof best.rank, LANEWISE_MYSYNC);
  lanewise_destroy_team(half);
}
