// A user-defined mapper is host code, so it runs here, before the construct. The components that it pushes are kept
// under the address of their item's base.

typedef void Mapper(void *handle, void *base, void *begin, int64_t size, int64_t type, void *name);
#define MAPS void **bases, void **begins, int64_t *sizes, int64_t *types, void **names, Mapper **mappers

static void run_mappers(int count, MAPS) {
  for (int i = 0; mappers && i < count; i++)
    if (mappers[i])
      mappers[i](&bases[i], bases[i], begins[i], sizes[i], types[i], names ? names[i] : NULL);
}

typedef struct {
  int version;
  int count;
  void *arrays[6];
} KernelArguments;

int __lanewise_target_kernel(int64_t device, void *region, KernelArguments *arguments);
int __tgt_target_kernel(void *where, int64_t device, int teams, int threads, void *region, KernelArguments *arguments) {
  void **a = arguments->arrays;
  run_mappers(arguments->count, a[0], a[1], a[2], a[3], a[4], a[5]);
  return __lanewise_target_kernel(device, region, arguments);
}

void __lanewise_target_data_begin(int64_t device, int count, MAPS);
void __lanewise_target_data_end(int64_t device, int count, MAPS);
void __lanewise_target_data_update(int64_t device, int count, MAPS);

#define DATA_CONSTRUCT(name, native) \
  void name(void *where, int64_t device, int count, MAPS) { \
    run_mappers(count, bases, begins, sizes, types, names, mappers); \
    native(device, count, bases, begins, sizes, types, names, mappers); \
  }

DATA_CONSTRUCT(__tgt_target_data_begin_mapper, __lanewise_target_data_begin)
DATA_CONSTRUCT(__tgt_target_data_end_mapper, __lanewise_target_data_end)
DATA_CONSTRUCT(__tgt_target_data_update_mapper, __lanewise_target_data_update)

// A construct with `nowait` is a task, so it runs on a thread of its own once its dependences are met.
DATA_CONSTRUCT(__tgt_target_data_begin_nowait_mapper, __lanewise_target_data_begin)
DATA_CONSTRUCT(__tgt_target_data_end_nowait_mapper, __lanewise_target_data_end)
DATA_CONSTRUCT(__tgt_target_data_update_nowait_mapper, __lanewise_target_data_update)
