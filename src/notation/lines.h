#ifndef NOTATION_LINES_H
#define NOTATION_LINES_H

#include "base/input.h"
#include "base/output.h"

enum { LINES_AHEAD_MAX = 128 };

/* An input's lines, with a look at those to come. Only the lines asked for are waited for. */
struct lines {
    struct input *in;
    struct output text;
    size_t start, ends[LINES_AHEAD_MAX];
    int count;
};

struct lines lines_from(struct input *in);
void lines_free(struct lines *lines);

/* The line `ahead` places on, from 0. It lasts until a further line is asked for, or one is
 * dropped. False past the end of input or of LINES_AHEAD_MAX, and when memory runs out. */
bool lines_peek(struct lines *lines, int ahead, struct span *line);

/* Whether a line that is not blank has begun to arrive. It does not wait. */
bool lines_more_at_hand(struct lines *lines);

/* The number in its file of a line that has been peeked at. */
size_t lines_number(const struct lines *lines, int ahead);

/* These too must have been peeked at. */
void lines_drop(struct lines *lines, int count);

/* Drops the part of the next line before `rest`, and the whole line if `rest` is blank. */
void lines_drop_before(struct lines *lines, struct span rest);

/* These two take a line without its indentation. */
static inline bool line_is_comment(struct span line)
{
    return line.len > 0 && (line.text[0] == '#' || line.text[0] == '%');
}

/* Of Markdown, round a block of code. */
static inline bool line_is_fence(struct span line)
{
    return span_starts_with(line, "```") || span_starts_with(line, "~~~");
}

static inline bool lines_ok(const struct lines *lines)
{
    return output_ok(&lines->text);
}

#endif
