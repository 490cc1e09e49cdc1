// __half as the toolkit has it, for a file that uses NVIDIA's libraries where there is no toolkit.
#pragma once

struct __half {
  _Float16 __value;

  __half() = default;
  template <class Number, class = decltype(_Float16(Number()))>
  __host__ LANEWISE_METHOD constexpr __half(Number value) : __value(value) {}
  __host__ LANEWISE_METHOD constexpr operator float() const { return __value; }
};

LANEWISE_BOTH __half operator+(__half a, __half b) { return a.__value + b.__value; }
LANEWISE_BOTH __half &operator+=(__half &a, __half b) { return a = a + b; }
LANEWISE_BOTH __half operator-(__half a, __half b) { return a.__value - b.__value; }
LANEWISE_BOTH __half &operator-=(__half &a, __half b) { return a = a - b; }
LANEWISE_BOTH __half operator*(__half a, __half b) { return a.__value * b.__value; }
LANEWISE_BOTH __half &operator*=(__half &a, __half b) { return a = a * b; }
LANEWISE_BOTH __half operator/(__half a, __half b) { return a.__value / b.__value; }
LANEWISE_BOTH __half &operator/=(__half &a, __half b) { return a = a / b; }
LANEWISE_BOTH bool operator==(__half a, __half b) { return a.__value == b.__value; }
LANEWISE_BOTH bool operator!=(__half a, __half b) { return a.__value != b.__value; }
LANEWISE_BOTH bool operator<(__half a, __half b) { return a.__value < b.__value; }
LANEWISE_BOTH bool operator<=(__half a, __half b) { return a.__value <= b.__value; }
LANEWISE_BOTH bool operator>(__half a, __half b) { return a.__value > b.__value; }
LANEWISE_BOTH bool operator>=(__half a, __half b) { return a.__value >= b.__value; }
LANEWISE_BOTH __half operator-(__half a) { return -a.__value; }

namespace __lanewise {
LANEWISE_BOTH __half fused(__half a, __half b, __half c) { return fused(a.__value, b.__value, c.__value); }
} // namespace __lanewise

#ifdef LANEWISE_DEVICE
LANEWISE_DEVICE __half atomicAdd(__half *address, __half value) { return atomicAdd(&address->__value, value.__value); }
#endif
