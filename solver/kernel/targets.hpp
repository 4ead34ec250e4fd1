// Which instruction sets the kernel is compiled for, and whether this machine has them.
// Highway's own test lives in libhwy, which takes milliseconds to load.
#pragma once

// Under a sanitizer Highway would turn its assertions on, and those need libhwy too.
#define HWY_IS_DEBUG_BUILD 0

// Highway gives a newer target a lower bit, so `TARGET - 1` is every newer one, whatever its version calls
// them.
#if defined(__x86_64__) || defined(__i386__)
#define HWY_DISABLED_TARGETS ((HWY_AVX3 - 1) | HWY_SSSE3)
#elif defined(__aarch64__)
// Every 64-bit Arm has NEON; its cipher instructions are optional, and of no use here.
#define HWY_DISABLED_TARGETS (HWY_NEON - 1)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_PCLMUL_AES
#else
// The kernel needs vectors whose width is known while compiling.
#define HWY_DISABLED_TARGETS HWY_RVV
#define HWY_COMPILE_ONLY_STATIC
#endif

#if defined(__x86_64__) || defined(__i386__)
#include <cpuid.h>

namespace yatz {

inline bool hasSse4() {
  return __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("aes") &&
         __builtin_cpu_supports("pclmul");
}

/// Asked of the processor, since older clang's __builtin_cpu_supports doesn't know this name.
inline bool hasF16c() {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  __cpuid(1, eax, ebx, ecx, edx);
  return (ecx & bit_F16C) != 0;
}

inline bool hasAvx2() {
  return hasSse4() && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") && hasF16c();
}

inline bool hasAvx512() {
  return hasAvx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw");
}

}  // namespace yatz
#endif
