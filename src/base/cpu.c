#include "base/cpu.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/util.h"

#if CPU_X86
#include <cpuid.h>

/* The builtin reads what was found at start-up, which spares a trap in a virtual machine; but only
 * GCC, from version 11, knows this name. */
static bool has_lzcnt(void)
{
#if defined(__clang__) || __GNUC__ < 11
    unsigned eax, ebx, ecx, edx;
    return __get_cpuid(0x80000001, &eax, &ebx, &ecx, &edx) && (ecx & bit_LZCNT);
#else
    return __builtin_cpu_supports("lzcnt");
#endif
}
#endif

/* Each set that the Makefile names in AVX2 and AVX512. */
static enum cpu_level machine_level(void)
{
#if CPU_X86
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt") || !has_lzcnt())
        return CPU_GENERIC;
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
                      __builtin_cpu_supports("avx512vbmi2") &&
                      __builtin_cpu_supports("avx512vpopcntdq") &&
                      __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("gfni");
    return wide ? CPU_AVX512 : CPU_AVX2;
#else
    return CPU_GENERIC;
#endif
}

bool cpu_level_from_name(const char *name, enum cpu_level *level)
{
    static const char *const names[] = {"generic", "avx2", "avx512"};

    for (size_t i = 0; i < COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            *level = (enum cpu_level)i;
            return true;
        }
    }
    return false;
}

enum cpu_level cpu_level(void)
{
    const enum cpu_level best = machine_level();
    const char *name = getenv("TESUJI_CPU");
    enum cpu_level cap;

    return name != NULL && cpu_level_from_name(name, &cap) ? MIN(cap, best) : best;
}

unsigned cpu_count(void)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}
