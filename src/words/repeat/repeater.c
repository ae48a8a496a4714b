#include "words/repeat/repeater.h"

#include <limits.h>
#include <stdlib.h>

#include "base/number.h"

struct pending_line {
    struct pending_line *next_due, *newer;
    int64_t due_ns;
    uint64_t printed;
    size_t len;
    char text[];
};

/* A write of up to PIPE_BUF bytes is never mixed with another program's, so end each with a line.
 */
static void make_way(struct output *out, size_t text_len)
{
    if (out->len + text_len + NUMBER_DIGITS_MAX + sizeof ": \n" > PIPE_BUF)
        output_flush(out);
}

static void print(struct output *out, uint64_t number, struct span text)
{
    make_way(out, text.len);
    output_uint(out, number);
    output_string(out, ": ");
    output_span(out, text);
    output_char(out, '\n');
}

/* Counting from when the line was due, not from when it was printed, keeps out drift. */
static void schedule(struct word_repeater *repeater, struct pending_line *line)
{
    const int64_t latest_ns = REPEATER_IDLE - 1;

    line->due_ns += MIN(repeater->interval_ns, latest_ns - line->due_ns);
    line->next_due = NULL;
    *(repeater->first_due != NULL ? &repeater->last_due->next_due : &repeater->first_due) = line;
    repeater->last_due = line;
}

bool word_repeater_add(struct word_repeater *repeater, struct span text, int64_t now_ns)
{
    word_repeater_catch_up(repeater, now_ns);
    print(repeater->out, 1, text);
    if (repeater->times == 1)
        return true;

    struct pending_line *line = malloc(sizeof *line + text.len);
    if (line == NULL)
        return false;
    *line = (struct pending_line){.due_ns = now_ns, .printed = 1, .len = text.len};
    memcpy(line->text, text.text, text.len);
    *(repeater->oldest != NULL ? &repeater->newest->newer : &repeater->oldest) = line;
    repeater->newest = line;
    schedule(repeater, line);
    return true;
}

int64_t word_repeater_catch_up(struct word_repeater *repeater, int64_t now_ns)
{
    struct pending_line *line;

    while ((line = repeater->first_due) != NULL && output_ok(repeater->out)) {
        if (line->due_ns > now_ns)
            return line->due_ns;
        repeater->first_due = line->next_due;
        print(repeater->out, ++line->printed, (struct span){line->text, line->len});
        if (line->printed < repeater->times) {
            schedule(repeater, line);
        } else { /* Lines finish in the order they came. */
            repeater->oldest = line->newer;
            free(line);
        }
    }
    return REPEATER_IDLE;
}

void word_repeater_interrupt(struct word_repeater *repeater)
{
    for (const struct pending_line *line = repeater->oldest; line != NULL; line = line->newer) {
        make_way(repeater->out, line->len);
        output_bytes(repeater->out, line->text, line->len);
        output_string(repeater->out, " interrupted\n");
    }
    word_repeater_free(repeater);
}

void word_repeater_free(struct word_repeater *repeater)
{
    while (repeater->oldest != NULL) {
        struct pending_line *line = repeater->oldest;
        repeater->oldest = line->newer;
        free(line);
    }
    repeater->first_due = NULL;
}
