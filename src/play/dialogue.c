#include "play/dialogue.h"

#include "base/escape.h"
#include "notation/move.h"

enum { LINE_BYTES_MAX = 1 << 16 };

static void wait_for_input(void *context)
{
    const struct dialogue *dialogue = context;

    if (!latch_await_file(dialogue->interrupt, dialogue->in->fd))
        input_abandon(dialogue->in);
}

static void show_message(const struct dialogue *dialogue, struct sitting *sitting)
{
    if (sitting->message.text[0] == '\0' || sitting->failed)
        return;
    escape_terminal(dialogue->shown, span_of(sitting->message.text));
    output_char(dialogue->shown, '\n');
    sitting->message.text[0] = '\0';
}

/* False at the end of input. */
static bool obey_next_line(const struct dialogue *dialogue, struct sitting *sitting)
{
    struct span line;

    do {
        output_format(dialogue->shown, "%c's move (or undo, hint, new, resign, quit):\n",
                      side_letter(sitting->record.position.turn));
        output_flush(dialogue->shown);
        if (!input_line(dialogue->in, &line) || latch_is_set(dialogue->interrupt))
            return false;
    } while (answer_ignores(line));
    if (!sitting_obey(sitting, line)) {
        dialogue->refuse(dialogue->in, sitting->message.text);
        sitting->message.text[0] = '\0';
    }
    return true;
}

void dialogue_run(struct dialogue *dialogue, struct sitting *sitting)
{
    const struct patience patience = {.wake_fd = latch_fd(dialogue->interrupt)};
    struct position shown = {0};

    dialogue->in->line_limit = LINE_BYTES_MAX;
    dialogue->in->before_wait = wait_for_input;
    dialogue->in->wait_context = dialogue;
    while (!sitting->quit && !sitting->failed && !latch_is_set(dialogue->interrupt)) {
        const bool is_over = sitting_is_over(sitting);

        show_message(dialogue, sitting);
        if (is_over || !position_equal(&shown, &sitting->record.position)) {
            shown = sitting->record.position;
            text_write_board(dialogue->shown, &sitting->record, dialogue->style);
        }
        output_flush(dialogue->shown);
        if (sitting_is_busy(sitting))
            sitting_advance(sitting, patience);
        else if (is_over || !obey_next_line(dialogue, sitting))
            break;
    }
}
