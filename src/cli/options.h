#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdint.h>

#include "base/error.h"

/* One table drives a program's parsing, its --help and its shell completions:
 *
 *     const struct option options[] = {
 *         {'n', "top", "N", "print only the N most frequent", store_uint64(&s->top, 1, 1000)},
 *         {0, "sort", "KEY", "order of the words", STORE_CHOICE(&s->sort, sort_names)},
 *         option_jobs(&s->jobs),
 *         {0},
 *     };
 */

/* How an option's value is read, and where it goes. */
struct store {
    bool (*parse)(const struct store *store, const char *value, struct error *err);
    void *target;
    uint64_t min, max;
    const char *const *choices; /* Ended by NULL. Listed in --help and offered by completions. */
};

struct option {
    char letter; /* 0 for none. */
    const char *name;
    const char *value_name; /* NULL for a flag. Completions offer files for FILE and LIST. */
    const char *help;
    struct store store;
};

struct usage {
    const char *name;
    const char *operands; /* "[FILE...]" */
    const char *summary;
    const char *examples;           /* Lines, each ended by a newline. */
    const struct option *options;   /* Ended by {0}. */
    const char *const *first_words; /* What completions offer as an operand; NULL for files. */
    int options_end_at;             /* The operand, from 1, after which all are operands; or 0. */
};

/* Returns the operands, ended by NULL, within `argv`. Exits on --help, --version or misuse. */
char **options_parse(const struct usage *usage, int argc, char **argv);

/* The values of a repeatable option. They point into argv. */
struct string_list {
    const char **items;
    size_t count, capacity;
};

void string_list_free(struct string_list *list);

struct store store_flag(bool *target);
struct store store_string(const char **target);
struct store store_strings(struct string_list *target);
struct store store_int(int *target, int min, int max); /* 0 <= min */
struct store store_uint64(uint64_t *target, uint64_t min, uint64_t max);
struct store store_fraction(double *target); /* From 0 to 1. */
struct store store_time(int64_t *target_ns, int64_t min_ns);
struct store store_size(size_t *target_bytes, size_t min_bytes);

/* Sets an enum to the index of the value among `names`, which are ended by NULL. */
#define STORE_CHOICE(target, names) \
    store_choice_at(_Generic(*(target), unsigned : (target), int : (target)), names)
struct store store_choice_at(void *target, const char *const *names);

struct choice_list {
    char text[300];
};

struct choice_list choice_list(const char *const *names); /* "a, b, c" */

/* Finds `value` among `names`; if it is not there, the error lists them. */
bool choice_parse(const char *const *names, const char *value, int *index, struct error *err);

/* Options that mean the same in every program. Each sets its target to the default. */
enum color_mode { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

struct option option_jobs(unsigned *jobs); /* All cores. */
struct option option_seed(uint64_t *seed); /* Fresh. */
struct option option_color(enum color_mode *mode);

/* Whether standard output gets colour, heeding NO_COLOR and TERM=dumb. */
bool color_wanted(enum color_mode mode);
bool color_wanted_on(enum color_mode mode, int fd);

#endif
