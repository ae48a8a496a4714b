/* The kinds of value that an option can take. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/cpu.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/thread.h"
#include "cli/options.h"

static bool parse_flag(const struct store *store, const char *value, struct error *err)
{
    (void)value;
    (void)err;
    *(bool *)store->target = true;
    return true;
}

struct store store_flag(bool *target)
{
    return (struct store){.parse = parse_flag, .target = target};
}

static bool parse_string(const struct store *store, const char *value, struct error *err)
{
    (void)err;
    *(const char **)store->target = value;
    return true;
}

struct store store_string(const char **target)
{
    return (struct store){.parse = parse_string, .target = target};
}

static bool parse_strings(const struct store *store, const char *value, struct error *err)
{
    struct string_list *list = store->target;
    const char **items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);

    if (items == NULL)
        return error_no_memory(err);
    list->items = items;
    items[list->count++] = value;
    return true;
}

struct store store_strings(struct string_list *target)
{
    return (struct store){.parse = parse_strings, .target = target};
}

void string_list_free(struct string_list *list)
{
    free(list->items);
    *list = (struct string_list){0};
}

static bool read_in_range(const struct store *store, const char *value, uint64_t *number,
                          struct error *err)
{
    if (number_parse_uint(span_of(value), number) && *number >= store->min && *number <= store->max)
        return true;
    if (store->max == UINT64_MAX)
        return error_set(err, "'%s' is not a whole number from %" PRIu64 " to 2^64-1", value,
                         store->min);
    return error_set(err, "'%s' is not a whole number from %" PRIu64 " to %" PRIu64, value,
                     store->min, store->max);
}

static bool parse_int(const struct store *store, const char *value, struct error *err)
{
    uint64_t number;

    if (!read_in_range(store, value, &number, err))
        return false;
    *(int *)store->target = (int)number;
    return true;
}

struct store store_int(int *target, int min, int max)
{
    return (struct store){parse_int, target, (uint64_t)min, (uint64_t)max, NULL};
}

static bool parse_uint64(const struct store *store, const char *value, struct error *err)
{
    return read_in_range(store, value, store->target, err);
}

struct store store_uint64(uint64_t *target, uint64_t min, uint64_t max)
{
    return (struct store){parse_uint64, target, min, max, NULL};
}

static bool parse_fraction(const struct store *store, const char *value, struct error *err)
{
    double *fraction = store->target;

    return (number_parse_real(span_of(value), fraction) && *fraction >= 0 && *fraction <= 1) ||
           error_set(err, "'%s' is not a number from 0 to 1", value);
}

struct store store_fraction(double *target)
{
    return (struct store){.parse = parse_fraction, .target = target};
}

static bool parse_time(const struct store *store, const char *value, struct error *err)
{
    int64_t *ns = store->target;

    if (!number_parse_time(span_of(value), ns))
        return error_set(err, "'%s' is not a time such as 250ms, 2s or 1.5", value);
    return *ns >= (int64_t)store->min || error_set(err, "'%s' is too short", value);
}

struct store store_time(int64_t *target_ns, int64_t min_ns)
{
    return (struct store){.parse = parse_time, .target = target_ns, .min = (uint64_t)min_ns};
}

static bool parse_size(const struct store *store, const char *value, struct error *err)
{
    uint64_t bytes;

    if (!number_parse_size(span_of(value), &bytes))
        return error_set(err, "'%s' is not a size such as 512K, 64M or 2G", value);
    if (bytes < store->min)
        return error_set(err, "'%s' is less than %" PRIu64 " bytes; a size is written like 64M",
                         value, store->min);
    *(size_t *)store->target = bytes;
    return true;
}

struct store store_size(size_t *target_bytes, size_t min_bytes)
{
    return (struct store){.parse = parse_size, .target = target_bytes, .min = min_bytes};
}

struct choice_list choice_list(const char *const *names)
{
    struct choice_list list = {""};

    for (int i = 0; names[i] != NULL; i++) {
        const size_t len = strlen(list.text);
        snprintf(list.text + len, sizeof list.text - len, "%s%s", i > 0 ? ", " : "", names[i]);
    }
    return list;
}

bool choice_parse(const char *const *names, const char *value, int *index, struct error *err)
{
    for (int i = 0; names[i] != NULL; i++) {
        if (span_is_any_case(span_of(value), names[i])) {
            *index = i;
            return true;
        }
    }
    return error_set(err, "'%.60s' is not one of %s", value, choice_list(names).text);
}

static bool parse_choice(const struct store *store, const char *value, struct error *err)
{
    return choice_parse(store->choices, value, store->target, err);
}

struct store store_choice_at(void *target, const char *const *names)
{
    return (struct store){.parse = parse_choice, .target = target, .choices = names};
}

struct option option_jobs(unsigned *jobs)
{
    const unsigned cores = cpu_count();

    *jobs = MIN(cores, THREADS_MAX);
    return (struct option){'j', "jobs", "N", "work on N threads (default: all cores)",
                           store_int((int *)jobs, 1, THREADS_MAX)};
}

struct option option_seed(uint64_t *seed)
{
    *seed = random_fresh_seed();
    return (struct option){0, "seed", "N", "seed the random number generator",
                           store_uint64(seed, 0, UINT64_MAX)};
}

struct option option_color(enum color_mode *mode)
{
    static const char *const names[] = {"auto", "always", "never", NULL};

    *mode = COLOR_AUTO;
    return (struct option){0, "color", "WHEN", "use colour", STORE_CHOICE(mode, names)};
}

bool color_wanted(enum color_mode mode)
{
    return color_wanted_on(mode, STDOUT_FILENO);
}

bool color_wanted_on(enum color_mode mode, int fd)
{
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");

    if (mode != COLOR_AUTO)
        return mode == COLOR_ALWAYS;
    return (no_color == NULL || no_color[0] == '\0') &&
           (terminal == NULL || strcmp(terminal, "dumb") != 0) && isatty(fd);
}
