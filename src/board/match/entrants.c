#include "board/match/entrants.h"

enum { LETTERS = 26 };

static void name_by_letters(struct board_entrant *entrant, unsigned number)
{
    size_t len = 0;

    if (number >= LETTERS)
        entrant->letters[len++] = (char)('A' + number / LETTERS - 1);
    entrant->letters[len++] = (char)('A' + number % LETTERS);
    entrant->name = (struct span){entrant->letters, len};
}

static bool check_name(struct span name, const struct board_entrant *earlier, unsigned count,
                       struct error *err)
{
    if (name.len == 0)
        return error_set(err, "name %u is empty", count + 1);
    if (span_is(name, "?"))
        return error_set(err, "'?' stands for an unknown player");
    for (unsigned i = 0; i < count; i++)
        if (earlier[i].name.len == name.len &&
            memcmp(earlier[i].name.text, name.text, name.len) == 0)
            return error_set(err, "'%.*s' is given twice", SPAN_ARGS(name));
    return true;
}

bool board_entrants_name(struct board_entrant *entrants, unsigned count, const char *list,
                         struct error *err)
{
    if (list == NULL) {
        for (unsigned i = 0; i < count; i++)
            name_by_letters(&entrants[i], i);
        return true;
    }

    struct span rest = span_of(list), name;
    unsigned given = 0;

    for (bool more = true; more; given++) {
        more = span_split(rest, ',', &name, &rest);
        if (given >= count)
            continue;
        entrants[given].name = span_trim(name);
        if (!check_name(entrants[given].name, entrants, given, err))
            return false;
    }
    return given == count || error_set(err,
                                       "there are %u pickers, and the list has %u; separate "
                                       "the names with commas",
                                       count, given);
}
