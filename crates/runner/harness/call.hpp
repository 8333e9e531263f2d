// Reads a function's arguments and prints its result as JSON. This text follows the learner's source, so
// it adds as few names as it can, and leaves the streams to streams.cpp.
#include <string>
#include <vector>

namespace banrye {
long long integer();
double decimal();
char byte();
void emit(const char* text);
void put(long long value);
void put(unsigned long long value);
void put(double value);
void quote(const char* text, unsigned long long length);
void finish();

inline void get(int& value) { value = static_cast<int>(integer()); }
inline void get(long long& value) { value = integer(); }
inline void get(double& value) { value = decimal(); }
inline void get(bool& value) { value = integer() != 0; }
inline void get(std::string& value) {
    value.resize(integer());
    for (char& letter : value) letter = byte();
}
template <class Element> void get(std::vector<Element>& values) {
    for (long long left = integer(); left > 0; --left) {
        Element value;
        get(value);
        values.push_back(value);
    }
    values.shrink_to_fit();
}

inline void put(bool value) { emit(value ? "true" : "false"); }
inline void put(int value) { put(static_cast<long long>(value)); }
inline void put(long value) { put(static_cast<long long>(value)); }
inline void put(unsigned value) { put(static_cast<unsigned long long>(value)); }
inline void put(unsigned long value) { put(static_cast<unsigned long long>(value)); }
inline void put(long double value) { put(static_cast<double>(value)); }
inline void put(const std::string& value) { quote(value.data(), value.size()); }
inline void put(const char* value) { put(std::string(value)); }
template <class Element> void put(const std::vector<Element>& values) {
    const char* separator = "";
    emit("[");
    for (const Element& value : values) {
        emit(separator);
        put(value);
        separator = ", ";
    }
    emit("]");
}
}  // namespace banrye
