#include "queens/formats/write.h"

#include <inttypes.h>

#include "base/number.h"

enum {
    NUMBERS_AT_ONCE = 256,
    NUMBER_ROOM = 11, /* Ten digits and a blank. */
    TAIL_VALUES = 1000,
};

/* Three digits and a blank. */
static const char tails[TAIL_VALUES][4] = {
#include "queens/formats/tails.inc"
};

/* Writes each number with a blank after it. Neighbours often differ only in their last three
 * digits, their tails, so the digits before those are kept for the next. */
static char *format_columns(char *text, const uint32_t *columns, size_t count)
{
    char head[8] = {0};

    for (size_t i = 0; i < count;) {
        const uint32_t number = columns[i] + 1;
        if (number < TAIL_VALUES) {
            text = number_format(text, number);
            *text++ = ' ';
            i++;
            continue;
        }

        const uint32_t base = number - number % TAIL_VALUES;
        const size_t head_len = (size_t)(number_format(head, number / TAIL_VALUES) - head);
        for (; i < count && columns[i] + 1 - base < TAIL_VALUES; i++) {
            size_t tail = columns[i] + 1 - base;
            memcpy(text, head, sizeof head);
            memcpy(text + head_len, tails[tail], 4);
            text += head_len + 4;
        }
    }
    return text;
}

static void write_columns(struct output *out, const uint32_t *columns, size_t count, bool last)
{
    for (size_t done = 0; done < count; done += NUMBERS_AT_ONCE) {
        size_t some = MIN(count - done, NUMBERS_AT_ONCE);
        char *room = output_reserve(out, some * NUMBER_ROOM);
        if (room == NULL)
            return;
        char *end = format_columns(room, columns + done, some);
        if (last && done + some == count)
            end[-1] = '\n';
        output_commit(out, end);
    }
}

static void write_grid_row(struct output *out, size_t size, uint32_t column)
{
    char *row = output_reserve(out, size + 1);

    if (row == NULL)
        return;
    memset(row, '.', size);
    row[column] = 'Q';
    row[size] = '\n';
    output_commit(out, row + size + 1);
}

void queens_write_rows(struct queens_writer *writer, uint32_t size, uint32_t first, uint32_t count,
                       const uint32_t *columns)
{
    if (writer->format == QUEENS_COLUMNS) {
        write_columns(writer->out, columns, count, first + count == size);
        return;
    }
    if (first == 0 && writer->has_written)
        output_char(writer->out, '\n');
    writer->has_written = true;
    for (uint32_t i = 0; i < count; i++)
        write_grid_row(writer->out, size, columns[i]);
}

void queens_write_total(struct output *out, __uint128_t total)
{
    const uint64_t nineteen_digits = UINT64_C(10000000000000000000);
    const uint64_t high = (uint64_t)(total / nineteen_digits);
    const uint64_t low = (uint64_t)(total % nineteen_digits);

    if (high > 0)
        output_format(out, "%" PRIu64 "%019" PRIu64 "\n", high, low);
    else
        output_format(out, "%" PRIu64 "\n", low);
}
