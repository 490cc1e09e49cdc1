// A user-defined mapper is host code, so it runs here, before the construct. The components that it pushes are kept
// under the address of their item's base.

typedef void Mapper(void *handle, void *base, void *begin, int64_t size, int64_t type, void *name);
#define MAPS void **bases, void **begins, int64_t *sizes, int64_t *types, void **names, Mapper **mappers

static void run_mappers(int count, MAPS) {
  for (int i = 0; mappers && i < count; i++)
    if (mappers[i]) mappers[i](&bases[i], bases[i], begins[i], sizes[i], types[i], names ? names[i] : NULL);
}

typedef struct {
  int version, count;
  void *arrays[6];
} KernelArguments;

int __lanewise_target_kernel(int64_t device, void *region, KernelArguments *arguments);
int __tgt_target_kernel(void *where, int64_t device, int teams, int threads, void *region, KernelArguments *arguments) {
  void **a = arguments->arrays;
  run_mappers(arguments->count, a[0], a[1], a[2], a[3], a[4], a[5]);
  return __lanewise_target_kernel(device, region, arguments);
}

// A construct with `nowait` is a task, which has already waited for what it depends on.
#define DATA_CONSTRUCT(name, variant) \
  void __lanewise_target_data_##name(int64_t device, int count, MAPS); \
  void __tgt_target_data_##name##variant##_mapper(void *where, int64_t device, int count, MAPS) { \
    run_mappers(count, bases, begins, sizes, types, names, mappers); \
    __lanewise_target_data_##name(device, count, bases, begins, sizes, types, names, mappers); \
  }
DATA_CONSTRUCT(begin, ) DATA_CONSTRUCT(end, ) DATA_CONSTRUCT(update, )
DATA_CONSTRUCT(begin, _nowait) DATA_CONSTRUCT(end, _nowait) DATA_CONSTRUCT(update, _nowait)
