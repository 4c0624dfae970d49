/* The kernels for Arm's NEON. plain.c says what each primitive does. */
#include "targets.h"
#ifdef BUILDS_NEON
#include "bits.h"
#include <arm_neon.h>

#define KERNEL(name) name##_neon

/* Lanes of 64 bits. */

enum { LANES64 = 2 };
typedef uint64_t Lanes64 __attribute__((vector_size(16)));

INLINE Lanes64 load64(const uint64_t *from) {
    Lanes64 x;
    memcpy(&x, from, sizeof x);
    return x;
}

INLINE void store64(uint64_t *to, Lanes64 x) {
    memcpy(to, &x, sizeof x);
}

INLINE Lanes64 broadcast64(uint64_t number) {
    return (Lanes64){0} + number;
}

INLINE Lanes64 count_bits_each64(Lanes64 x) {
    return (Lanes64)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)x))));
}

INLINE uint64_t sum64(Lanes64 x) {
    return vaddvq_u64((uint64x2_t)x);
}

INLINE bool any64(Lanes64 x) {
    return vmaxvq_u32((uint32x4_t)x) != 0;
}

#include "kernels.h"
#endif
