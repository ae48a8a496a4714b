#include "queens/formats/squares.h"

#include <errno.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

static void skip(struct span *rest, const char *characters)
{
    while (rest->len > 0 && span_has(span_of(characters), rest->text[0]))
        *rest = span_after(*rest, 1);
}

static bool take_char(struct span *rest, const char *characters)
{
    const bool found = rest->len > 0 && span_has(span_of(characters), rest->text[0]);

    *rest = span_after(*rest, found);
    return found;
}

static bool take_number(struct span *rest, uint32_t *number)
{
    struct span digits = *rest;
    uint64_t value;

    skip(rest, "0123456789");
    digits.len -= rest->len;
    if (!number_parse_uint(digits, &value) || value > QUEENS_MAX_SIZE)
        return false;
    *number = (uint32_t)value;
    return true;
}

/* "b4", or "Qb4" */
static bool take_name(struct span *rest, struct queens_square *square)
{
    if (rest->len > 2 && rest->text[0] == 'Q' && ascii_is_letter(rest->text[1]))
        *rest = span_after(*rest, 1);
    square->column = (uint32_t)(ascii_lower(rest->text[0]) - 'a' + 1);
    *rest = span_after(*rest, 1);
    return take_number(rest, &square->row) && square->row > 0;
}

/* A line of just two numbers, as in a table. */
static bool take_lone_pair(struct span *rest, struct queens_square *square)
{
    static const char gaps[] = " \t,;\"()[]";
    struct span line = *rest;

    skip(&line, gaps);
    if (!take_number(&line, &square->row))
        return false;
    skip(&line, gaps);
    if (!take_number(&line, &square->column))
        return false;
    skip(&line, gaps);
    *rest = line.len == 0 ? line : *rest;
    return line.len == 0;
}

/* "(0, 1)", or with no space in it, "0,1". */
static bool take_pair(struct span *rest, struct queens_square *square, bool *is_bare)
{
    *is_bare = !take_char(rest, "([");

    const char *gaps = *is_bare ? "" : " \t";
    skip(rest, gaps);
    if (!take_number(rest, &square->row))
        return false;
    take_char(rest, ",");
    skip(rest, gaps);
    if (!take_number(rest, &square->column))
        return false;
    skip(rest, gaps);
    return *is_bare ? rest->len == 0 || take_char(rest, " \t;") : take_char(rest, ")]");
}

static void append(struct queens_squares *squares, struct queens_square square)
{
    struct queens_square *items =
        array_reserve(squares->items, &squares->capacity, squares->count + 1, sizeof square);

    squares->failed |= items == NULL;
    if (items != NULL) {
        squares->items = items;
        items[squares->count++] = square;
    }
}

size_t queens_squares_add(struct queens_squares *squares, struct span line)
{
    const size_t before = squares->count;
    struct span inside = line = span_trim(line);
    uint32_t greatest = 0;
    bool ok = true, is_bare = false;

    skip(&inside, "[('\"");

    const bool are_named = inside.len > 0 && ascii_is_letter(inside.text[0]);
    for (line = are_named ? inside : line; ok && line.len > 0;) {
        struct queens_square square = {0};

        if (are_named)
            ok = ascii_is_letter(line.text[0]) && take_name(&line, &square);
        else if (squares->count == before && take_lone_pair(&line, &square))
            is_bare = true;
        else
            ok = take_pair(&line, &square, &is_bare);
        append(squares, square);
        greatest = MAX(greatest, MAX(square.row, square.column));
        skip(&line, are_named ? " \t,;'\"])" : " \t,;");
    }

    /* Numbers past the count of the pairs show that "2,4 1,3" is a line of columns. */
    const size_t added = squares->count - before;
    if (!ok || added == 0 || (is_bare && added > 1 && greatest > added)) {
        squares->count = before;
        return 0;
    }
    squares->are_named = are_named;
    squares->are_bare = is_bare;
    return added;
}

/* A board is as large as its number of queens, or larger if they lie farther out. */
void queens_squares_take(struct queens_squares *squares, size_t count, struct output *line)
{
    uint32_t origin = 1, greatest = 0;

    for (const struct queens_square *at = squares->items; at < squares->items + count; at++) {
        origin = MIN(origin, MIN(at->row, at->column));
        greatest = MAX(greatest, MAX(at->row, at->column));
    }

    /* Two bare numbers alone are the columns of two rows, so never a board of one. */
    const size_t least = MAX(count, squares->are_bare ? 2U : 1U);
    const size_t size = greatest < QUEENS_MAX_GRID ? MAX(least, greatest + 1 - origin) : least;
    uint32_t *columns = calloc(size, sizeof *columns);
    for (const struct queens_square *at = squares->items;
         columns != NULL && at < squares->items + count; at++) {
        const size_t row = squares->are_named ? size - at->row : at->row - origin;

        if (row < size)
            columns[row] = at->column + 1 - origin;
    }
    for (size_t row = 0; columns != NULL && row < size; row++) {
        if (columns[row] > 0)
            output_uint(line, columns[row]);
        output_string(line, columns[row] > 0 ? " " : "? ");
    }
    if (columns == NULL)
        output_fail(line, ENOMEM);
    free(columns);
    squares->count -= count;
    memmove(squares->items, squares->items + count, squares->count * sizeof *squares->items);
}
