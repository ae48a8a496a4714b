#ifndef BASE_CPU_H
#define BASE_CPU_H

#include <stdbool.h>

#ifdef __x86_64__
#define CPU_X86 1
#else
#define CPU_X86 0
#endif

/* Files named *_avx2.c and *_avx512.c are compiled for these levels; the Makefile has the flags. */
enum cpu_level {
    CPU_GENERIC,
    CPU_AVX2,   /* With BMI1, BMI2, POPCNT and LZCNT. */
    CPU_AVX512, /* F, BW, CD, DQ, VL, VBMI, VBMI2, VPOPCNTDQ, BITALG and GFNI: Ice Lake, Zen 4. */
};

/* The best level of this machine that TESUJI_CPU allows. Ask once and pass it on, so that tests
 * can run each level up to it. */
enum cpu_level cpu_level(void);

bool cpu_level_from_name(const char *name, enum cpu_level *level);

/* The cores that this process may use. */
unsigned cpu_count(void);

#endif
