// What the judges' GCC has, for compilers and libraries that lack it. This text goes before a
// source that was refused, with a macro defined for each part that it needs: see
// src/language/c/leniency.rs.
#include <initializer_list>

// The standard headers of GCC 12 brought these types along.
#if defined(BANRYE_INTEGERS) && (__GNUC__ >= 13 || defined(__clang__))
#include <cstdint>
#endif

// Some versions of libc++ have a __gcd of their own, for unsigned types only.
#if defined(BANRYE_GCD) && defined(_LIBCPP_VERSION)
#include <numeric>
#define __gcd banrye_gcd
namespace std {
template <class Number> constexpr Number banrye_gcd(Number a, Number b) {
    return b == 0 ? a : banrye_gcd<Number>(b, a % b);
}
}  // namespace std
#endif

#if defined(BANRYE_LG) && defined(_LIBCPP_VERSION)
namespace std {
template <class Number> constexpr Number __lg(Number value) {
    return value == 0 ? -1 : 63 - __builtin_clzll(value);
}
}  // namespace std
#endif

// testlib's println must not meet that of C++23, so it is declared later under another name.
#ifdef BANRYE_PRINTLN
#include <ostream>
#include <print>
#define println banrye_println
#endif

// Does for an array of variable length what its initialiser would.
#ifdef BANRYE_FILL
template <class Element> struct banrye_list { using type = std::initializer_list<Element>; };
template <class Element>
void banrye_fill(Element* array, unsigned long long length, typename banrye_list<Element>::type first) {
    for (unsigned long long at = 0; at < length; ++at) {
        array[at] = at < first.size() ? first.begin()[at] : Element();
    }
}
#endif
