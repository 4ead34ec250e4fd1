// What service.js gives the module.
#pragma once

#include <cstddef>

#define YATZ_IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name

namespace yatz::host {

inline constexpr int kAbsent = -1;
inline constexpr int kNotLoaded = -2;

/// A browser's storage can't be waited for. This ends the request, which is made again once the file is
/// loaded. It is no std::exception, so that nothing in the solver catches it.
struct NeedsFile {};

/// A handle, kAbsent or kNotLoaded.
int YATZ_IMPORT(open)(const char* name);
std::size_t YATZ_IMPORT(size)(int handle);
void YATZ_IMPORT(read)(int handle, std::size_t offset, char* bytes, std::size_t count);
void YATZ_IMPORT(close)(int handle);
void YATZ_IMPORT(write)(const char* name, const char* bytes, std::size_t count);
void YATZ_IMPORT(remove)(const char* name);

/// `average` is NaN where there is none.
void YATZ_IMPORT(progress)(const char* task, double done, double average);
void YATZ_IMPORT(answer)(const char* bytes, std::size_t count);
/// Folds letter case, and with `dropsMarks` removes accents. Returns the bytes written, at most `room`.
std::size_t YATZ_IMPORT(fold)(const char* text, std::size_t count, bool dropsMarks, char* folded,
                              std::size_t room);
void YATZ_IMPORT(random)(void* bytes, std::size_t count);

}  // namespace yatz::host
