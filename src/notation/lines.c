#include "notation/lines.h"

#include <assert.h>

static const char bom[] = "\xEF\xBB\xBF";

struct lines lines_from(struct input *in)
{
    return (struct lines){.in = in, .text = output_in_memory()};
}

void lines_free(struct lines *lines)
{
    output_free(&lines->text);
}

bool lines_peek(struct lines *lines, int ahead, struct span *line)
{
    while (lines_ok(lines) && lines->count <= ahead) {
        if (lines->count == LINES_AHEAD_MAX || !input_line(lines->in, line))
            return false;
        if (span_starts_with(*line, bom)) /* Of a file that was joined to another. */
            *line = span_after(*line, strlen(bom));
        output_span(&lines->text, *line);
        lines->ends[lines->count++] = lines->text.len;
    }
    if (!lines_ok(lines))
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

bool lines_more_at_hand(struct lines *lines)
{
    struct input *in = lines->in;

    return has_ink(span_after(output_text(&lines->text), lines->start)) ||
           has_ink(input_buffered(in)) ||
           (input_is_ready(in) && input_fill(in) && has_ink(input_buffered(in)));
}

size_t lines_number(const struct lines *lines, int ahead)
{
    return lines->in->line + 1 + (size_t)ahead - (size_t)lines->count;
}

void lines_drop(struct lines *lines, int count)
{
    assert(count <= lines->count);
    if (count == 0 || !lines_ok(lines))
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

void lines_drop_before(struct lines *lines, struct span rest)
{
    if (span_trim(rest).len == 0)
        lines_drop(lines, 1);
    else
        lines->start = (size_t)(rest.text - lines->text.data);
}
