// The hash of strings and the sizes of hash tables. They decide the order in which an unordered container is walked,
// which programs print, so they give what libstdc++'s do.
#include <algorithm>
#include <unordered_map>

namespace std {

/** Appleby's MurmurHash64A. */
size_t _Hash_bytes(const void *data, size_t size, size_t seed) {
  constexpr size_t MULTIPLIER = 0xc6a4a7935bd1e995;
  auto fold = [](size_t value) { return value ^ value >> 47; };
  auto *bytes = (const unsigned char *)data;
  size_t hash = seed ^ size * MULTIPLIER;
  size_t at = 0;
  for (; at + 8 <= size; at += 8) {
    size_t word;
    __builtin_memcpy(&word, bytes + at, 8);
    hash = (hash ^ fold(word * MULTIPLIER) * MULTIPLIER) * MULTIPLIER;
  }
  for (size_t i = at; i < size; i++)
    hash ^= (size_t)bytes[i] << 8 * (i - at);
  if (at < size)
    hash *= MULTIPLIER;
  return fold(fold(hash) * MULTIPLIER);
}

/** The counts that `rehash` gives in a native build, up to more than the simulator has memory for. */
static const unsigned BUCKET_COUNTS[] = {
    2,         3,         5,         7,         11,        13,        17,        19,        23,        29,
    31,        37,        41,        43,        47,        53,        59,        61,        67,        71,
    73,        79,        83,        89,        97,        103,       109,       113,       127,       137,
    139,       149,       157,       167,       179,       193,       199,       211,       227,       241,
    257,       277,       293,       313,       337,       359,       383,       409,       439,       467,
    503,       541,       577,       619,       661,       709,       761,       823,       887,       953,
    1031,      1109,      1193,      1289,      1381,      1493,      1613,      1741,      1879,      2029,
    2179,      2357,      2549,      2753,      2971,      3209,      3469,      3739,      4027,      4349,
    4703,      5087,      5503,      5953,      6427,      6949,      7517,      8123,      8783,      9497,
    10273,     11113,     12011,     12983,     14033,     15173,     16411,     17749,     19183,     20753,
    22447,     24281,     26267,     28411,     30727,     33223,     35933,     38873,     42043,     45481,
    49201,     53201,     57557,     62233,     67307,     72817,     78779,     85229,     92203,     99733,
    107897,    116731,    126271,    136607,    147793,    159871,    172933,    187091,    202409,    218971,
    236897,    256279,    277261,    299951,    324503,    351061,    379787,    410857,    444487,    480881,
    520241,    562841,    608903,    658753,    712697,    771049,    834181,    902483,    976369,    1056323,
    1142821,   1236397,   1337629,   1447153,   1565659,   1693859,   1832561,   1982627,   2144977,   2320627,
    2510653,   2716249,   2938679,   3179303,   3439651,   3721303,   4026031,   4355707,   4712381,   5098259,
    5515729,   5967347,   6456007,   6984629,   7556579,   8175383,   8844859,   9569143,   10352717,  11200489,
    12117689,  13109983,  14183539,  15345007,  16601593,  17961079,  19431899,  21023161,  22744717,  24607243,
    26622317,  28802401,  31160981,  33712729,  36473443,  39460231,  42691603,  46187573,  49969847,  54061849,
    58488943,  63278561,  68460391,  74066549,  80131819,  86693767,  93793069,  101473717, 109783337, 118773397,
    128499677, 139022417, 150406843, 162723577, 176048909, 190465427, 206062531, 222936881, 241193053, 260944219,
    282312799, 305431229, 330442829, 357502601, 386778277, 418451333, 452718089, 489790921, 529899637, 573292817};

size_t __detail::_Prime_rehash_policy::_M_next_bkt(size_t least) const {
  if (least == 0)
    return 1;
  const unsigned *found = lower_bound(begin(BUCKET_COUNTS), end(BUCKET_COUNTS), least);
  size_t buckets = found == end(BUCKET_COUNTS) ? least : *found;
  _M_next_resize = buckets * (double)_M_max_load_factor;
  return buckets;
}

pair<bool, size_t> __detail::_Prime_rehash_policy::_M_need_rehash(size_t buckets, size_t size, size_t added) const {
  constexpr size_t FIRST_CAPACITY = 11;
  if (size + added <= _M_next_resize)
    return {false, 0};
  double needed = max(size + added, _M_next_resize ? 0 : FIRST_CAPACITY) / (double)_M_max_load_factor;
  if (needed >= buckets)
    return {true, _M_next_bkt(max<size_t>(needed + 1, 2 * buckets))};
  _M_next_resize = buckets * (double)_M_max_load_factor;
  return {false, 0};
}

} // namespace std
