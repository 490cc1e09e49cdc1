// Run-time type information, as the Itanium C++ ABI lays it out. A type's table pointer only tells its form.

typedef struct Type {
  void **form;
  const char *name;
  union {
    const struct Type *base;
    struct { unsigned flags, count; };
  };
  struct { const struct Type *type; long place; } bases[];
} Type;

void *_ZTVN10__cxxabiv117__class_type_infoE[3], *_ZTVN10__cxxabiv120__si_class_type_infoE[3], *_ZTVN10__cxxabiv121__vmi_class_type_infoE[3];
#define HAS_ONE_BASE (_ZTVN10__cxxabiv120__si_class_type_infoE + 2)
#define HAS_BASES (_ZTVN10__cxxabiv121__vmi_class_type_infoE + 2)
#define IS_VIRTUAL 1
#define IS_PUBLIC 2

#define FUNDAMENTAL(letter) const Type _ZTI##letter = {NULL, #letter};
FUNDAMENTAL(v) FUNDAMENTAL(b) FUNDAMENTAL(c) FUNDAMENTAL(a) FUNDAMENTAL(h) FUNDAMENTAL(s) FUNDAMENTAL(t) FUNDAMENTAL(i)
FUNDAMENTAL(j) FUNDAMENTAL(l) FUNDAMENTAL(m) FUNDAMENTAL(x) FUNDAMENTAL(y) FUNDAMENTAL(f) FUNDAMENTAL(d) FUNDAMENTAL(e)

typedef struct {
  char *source, *holder, *found;
  const Type *from, *to;
  int is_ambiguous;
} Cast;

/** Walks the public bases. `within` is the part of the wanted type that the walk is inside, if it is in one. */
static void search_bases(Cast *cast, char *part, const Type *type, char *within) {
  if (type == cast->to) {
    cast->is_ambiguous |= cast->found && cast->found != part;
    cast->found = within = part;
  }
  if (type == cast->from && part == cast->source && within) cast->holder = within;
  if (type->form == HAS_ONE_BASE) search_bases(cast, part, type->base, within);
  for (unsigned i = 0; type->form == HAS_BASES && i < type->count; i++) {
    long place = type->bases[i].place, offset = place >> 8;
    if (place & IS_VIRTUAL) offset = *(long *)(*(char **)part + offset);
    if (place & IS_PUBLIC) search_bases(cast, part + offset, type->bases[i].type, within);
  }
}

void *__dynamic_cast(char *source, const Type *from, const Type *to, long hint) {
  long *table = *(long **)source;
  Cast cast = {source, .from = from, .to = to};
  search_bases(&cast, source + table[-2], (const Type *)table[-1], NULL);
  return cast.holder ? cast.holder : cast.is_ambiguous ? NULL : cast.found;
}
