#ifndef BOARD_FORMATS_LOOKAHEAD_H
#define BOARD_FORMATS_LOOKAHEAD_H

#include "base/input.h"
#include "base/output.h"

enum { LINES_AHEAD_MAX = 128 };

/* An input's lines, with a look at those to come. Only the lines asked for are waited for. */
struct board_lookahead {
    struct input *in;
    struct output text;
    size_t start, ends[LINES_AHEAD_MAX];
    int count;
};

struct board_lookahead board_lookahead_from(struct input *in);
void board_lookahead_free(struct board_lookahead *lines);

/* The line `ahead` places on, from 0. It lasts until a further line is asked for, or one is
 * dropped. False past the end of input or of LINES_AHEAD_MAX, and when memory runs out. */
bool board_lookahead_peek(struct board_lookahead *lines, int ahead, struct span *line);

/* Whether a line that is not blank has begun to arrive. It does not wait. */
bool board_lookahead_more_at_hand(struct board_lookahead *lines);

/* The number in its file of a line that has been peeked at. */
size_t board_lookahead_number(const struct board_lookahead *lines, int ahead);

/* These too must have been peeked at. */
void board_lookahead_drop(struct board_lookahead *lines, int count);

/* Drops the part of the next line before `rest`, and the whole line if `rest` is blank. */
void board_lookahead_drop_before(struct board_lookahead *lines, struct span rest);

/* Takes a line without its indentation. */
static inline bool line_is_comment(struct span line)
{
    return line.len > 0 && (line.text[0] == '#' || line.text[0] == '%');
}

static inline bool board_lookahead_ok(const struct board_lookahead *lines)
{
    return output_ok(&lines->text);
}

#endif
