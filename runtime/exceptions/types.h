// Run-time type information, as the Itanium C++ ABI lays it out (section 2.9). The compiler fills in these classes for
// each type that is thrown, caught or cast, and points to their virtual tables by name.
#pragma once

/** A walk over the public bases of an object, in search of those of one type. */
struct BaseSearch;

struct Type {
  const char *name;

  virtual ~Type();
  virtual bool is_pointer() const { return false; }
  virtual void search_bases(BaseSearch &, char *, char *) const {}
};

Type::~Type() {}

struct BaseSearch {
  const Type *wanted;
  /** For a cast, the part of the object that it starts from. */
  const Type *source_type = nullptr;
  char *source = nullptr;

  int count = 0;
  char *found = nullptr;
  /** The part of the wanted type that has the source as a base. */
  char *holder = nullptr;

  /** `within` is the part of the wanted type that the walk is inside, if any. */
  void visit(const Type *type, char *part, char *within) {
    if (type == wanted) {
      count += count == 0 || found != part;
      found = within = part;
    }
    if (type == source_type && part == source && within)
      holder = within;
    type->search_bases(*this, part, within);
  }
};

namespace __cxxabiv1 {

// Defining this class's destructor makes the compiler emit the information for `int`, `const char *` and their like.
struct __fundamental_type_info : Type {
  ~__fundamental_type_info() override;
};
struct __array_type_info : Type {
  ~__array_type_info() override;
};
struct __function_type_info : Type {
  ~__function_type_info() override;
};
struct __enum_type_info : Type {
  ~__enum_type_info() override;
};
struct __pointer_to_member_type_info : Type {
  ~__pointer_to_member_type_info() override;
};
class __class_type_info : public Type {
  ~__class_type_info() override;
};

struct __si_class_type_info : Type {
  const Type *base;

  void search_bases(BaseSearch &search, char *part, char *within) const override;
};

struct __vmi_class_type_info : Type {
  unsigned flags;
  unsigned base_count;
  struct {
    const Type *type;
    long offset_and_flags;
  } bases[];

  void search_bases(BaseSearch &search, char *part, char *within) const override;
};

struct __pointer_type_info : Type {
  /** The low bits are the pointee's `const`, `volatile` and `restrict`. */
  unsigned flags;
  const Type *pointee;

  bool is_pointer() const override;
};

__fundamental_type_info::~__fundamental_type_info() {}
__array_type_info::~__array_type_info() {}
__function_type_info::~__function_type_info() {}
__enum_type_info::~__enum_type_info() {}
__pointer_to_member_type_info::~__pointer_to_member_type_info() {}
__class_type_info::~__class_type_info() {}

bool __pointer_type_info::is_pointer() const { return true; }

void __si_class_type_info::search_bases(BaseSearch &search, char *part, char *within) const {
  search.visit(base, part, within);
}

void __vmi_class_type_info::search_bases(BaseSearch &search, char *part, char *within) const {
  constexpr long IS_VIRTUAL = 1;
  constexpr long IS_PUBLIC = 2;
  for (unsigned i = 0; i < base_count; i++) {
    long place = bases[i].offset_and_flags;
    if (!(place & IS_PUBLIC))
      continue;
    // A virtual base's offset is in the object's virtual table.
    long offset = !part ? 0 : place & IS_VIRTUAL ? *(long *)(*(char **)part + (place >> 8)) : place >> 8;
    search.visit(bases[i].type, part + offset, within);
  }
}

} // namespace __cxxabiv1

/** Moves `object` to its one public base of the wanted type, if it has exactly one. */
static bool convert_to_base(const Type *type, const Type *wanted, void *&object) {
  BaseSearch search = {wanted};
  search.visit(type, (char *)object, nullptr);
  if (search.count == 1)
    object = search.found;
  return search.count == 1;
}

static bool is_named(const Type *type, const char *name) { return __builtin_strcmp(type->name, name) == 0; }

/** Whether a handler catches an object of this type. If so, `object` becomes what the handler binds. */
static bool handles(const Type *handler, const Type *type, void *&object) {
  using Pointer = __cxxabiv1::__pointer_type_info;
  if (!handler->is_pointer())
    return convert_to_base(type, handler, object);
  if (!type->is_pointer()) {
    object = nullptr;
    return is_named(type, "Dn");
  }
  constexpr unsigned QUALIFIERS = 7;
  auto *from = (const Pointer *)type;
  auto *to = (const Pointer *)handler;
  if (from->flags & ~to->flags & QUALIFIERS)
    return false;
  object = *(void **)object;
  return is_named(to->pointee, "v") || convert_to_base(from->pointee, to->pointee, object);
}

extern "C" void *__dynamic_cast(char *source, const Type *from, const Type *to, long) {
  long *table = *(long **)source;
  BaseSearch search = {to, from, source};
  search.visit((const Type *)table[-1], source + table[-2], nullptr);
  return search.holder ? search.holder : search.count == 1 ? search.found : nullptr;
}
