/* The instruction sets, and the choice among them at run time.
 *
 * A module's vector code is written once, in its kernels.h, over the primitives that simd/plain.c
 * specifies. Each file of simd/ defines them for one instruction set and then includes kernels.h:
 *
 *   sum.h       typedef uint64_t Sum(const uint64_t *numbers, size_t count);
 *               DECLARE_KERNEL(Sum, sum);
 *   kernels.h   uint64_t KERNEL(sum)(const uint64_t *numbers, size_t count) { ... }
 *   a caller    KERNEL_FOR(target, sum)(numbers, count)
 */
#pragma once
#include <stdbool.h>

typedef enum { TARGET_PLAIN, TARGET_NEON, TARGET_AVX2, TARGET_AVX512 } Target; /* slowest first */

#define DECLARE_KERNEL(Type, name) Type name##_plain, name##_neon, name##_avx2, name##_avx512

/* Vector code needs GCC's vector types, which Clang has too. */
#if defined(__GNUC__) && !defined(_MSC_VER) && !defined(STANDARD_C)
#define HAS_VECTOR_TYPES
#endif

#if defined(HAS_VECTOR_TYPES) && defined(__x86_64__)
#define BUILDS_AVX
#define KERNEL_FOR(target, name)                                                                   \
    ((target) == TARGET_AVX512 ? name##_avx512                                                     \
     : (target) == TARGET_AVX2 ? name##_avx2                                                       \
                               : name##_plain)
#elif defined(HAS_VECTOR_TYPES) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define BUILDS_NEON
#define KERNEL_FOR(target, name) ((target) == TARGET_NEON ? name##_neon : name##_plain)
#else
#define KERNEL_FOR(target, name) ((void)(target), name##_plain)
#endif

#ifdef BUILDS_AVX
static inline bool has_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

static inline bool has_avx512(void) {
#ifdef EMULATE_AVX512
    return has_avx2();
#else
    return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
           __builtin_cpu_supports("avx512vpopcntdq");
#endif
}
#endif

/* Whether this build has the target's code, and this processor can run it. */
static inline bool target_runs(Target target) {
#ifdef BUILDS_AVX
    if (target == TARGET_AVX512) return has_avx512();
    if (target == TARGET_AVX2) return has_avx2();
#endif
#ifdef BUILDS_NEON
    if (target == TARGET_NEON) return true;
#endif
    return target == TARGET_PLAIN;
}
