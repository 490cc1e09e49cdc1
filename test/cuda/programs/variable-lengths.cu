// Arrays of variable length with initialisers, which nvcc accepts and clang does not.
struct Pair {
  int first = 7, second;
};

int main(int count, char **) {
  int sizes[2] = {count + 2, count + 3};
  int row[sizes[0]] = {0};
  int grid[sizes[0]][sizes[1]] = {{0}};
  float empty[sizes[1]]{};
  printf("%d %d %d %d %g\n", sizes[0], sizes[1], row[2], grid[2][3], empty[3]);
  Pair pairs[count + 1] = {{1, 2}};
  printf("%d %d %d %d\n", pairs[0].first, pairs[0].second, pairs[1].first, pairs[1].second);
  int rows[sizes[0]][2] = {{1, 2}, {3}};
  printf("%d %d %d\n", rows[1][0], rows[1][1], rows[2][1]);
}
