#include "board/formats/lookahead.h"

#include <assert.h>

static const char bom[] = "\xEF\xBB\xBF";

struct board_lookahead board_lookahead_from(struct input *in)
{
    return (struct board_lookahead){.in = in, .text = output_in_memory()};
}

void board_lookahead_free(struct board_lookahead *lines)
{
    output_free(&lines->text);
}

bool board_lookahead_peek(struct board_lookahead *lines, int ahead, struct span *line)
{
    while (board_lookahead_ok(lines) && lines->count <= ahead) {
        if (lines->count == LINES_AHEAD_MAX || !input_line(lines->in, line))
            return false;
        if (span_starts_with(*line, bom)) /* Of a file that was joined to another. */
            *line = span_after(*line, strlen(bom));
        output_span(&lines->text, *line);
        lines->ends[lines->count++] = lines->text.len;
    }
    if (!board_lookahead_ok(lines))
        return false;

    const size_t start = ahead > 0 ? lines->ends[ahead - 1] : lines->start;
    *line = (struct span){output_text(&lines->text).text + start, lines->ends[ahead] - start};
    return true;
}

static bool has_ink(struct span text)
{
    for (size_t i = 0; i < text.len; i++)
        if ((unsigned char)text.text[i] > ' ')
            return true;
    return false;
}

bool board_lookahead_more_at_hand(struct board_lookahead *lines)
{
    struct input *in = lines->in;

    return has_ink(span_after(output_text(&lines->text), lines->start)) ||
           has_ink(input_buffered(in)) ||
           (input_is_ready(in) && input_fill(in) && has_ink(input_buffered(in)));
}

size_t board_lookahead_number(const struct board_lookahead *lines, int ahead)
{
    return lines->in->line + 1 + (size_t)ahead - (size_t)lines->count;
}

void board_lookahead_drop(struct board_lookahead *lines, int count)
{
    assert(count <= lines->count);
    if (count == 0 || !board_lookahead_ok(lines))
        return;

    const size_t dropped = lines->ends[count - 1];
    lines->start = 0;
    lines->count -= count;
    lines->text.len -= dropped;
    if (lines->text.len > 0)
        memmove(lines->text.data, lines->text.data + dropped, lines->text.len);
    for (int i = 0; i < lines->count; i++)
        lines->ends[i] = lines->ends[i + count] - dropped;
}

void board_lookahead_drop_before(struct board_lookahead *lines, struct span rest)
{
    if (span_trim(rest).len == 0)
        board_lookahead_drop(lines, 1);
    else
        lines->start = (size_t)(rest.text - lines->text.data);
}
