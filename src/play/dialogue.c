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

static void show_message(const struct dialogue *dialogue, struct session *session)
{
    if (session->message.text[0] == '\0' || session->failed)
        return;
    escape_terminal(dialogue->shown, span_of(session->message.text));
    output_char(dialogue->shown, '\n');
    session->message.text[0] = '\0';
}

/* False at the end of input. */
static bool obey_next_line(const struct dialogue *dialogue, struct session *session)
{
    struct span line;

    do {
        output_format(dialogue->shown, "%c's move (or undo, hint, new, resign, quit):\n",
                      side_letter(session->record.position.turn));
        output_flush(dialogue->shown);
        if (!input_line(dialogue->in, &line) || latch_is_set(dialogue->interrupt))
            return false;
    } while (answer_ignores(line));
    if (!session_obey(session, line)) {
        dialogue->refuse(dialogue->in, session->message.text);
        session->message.text[0] = '\0';
    }
    return true;
}

void dialogue_run(struct dialogue *dialogue, struct session *session)
{
    const struct patience patience = {.wake_fd = latch_fd(dialogue->interrupt)};
    struct position shown = {0};

    dialogue->in->line_limit = LINE_BYTES_MAX;
    dialogue->in->before_wait = wait_for_input;
    dialogue->in->wait_context = dialogue;
    while (!session->quit && !session->failed && !latch_is_set(dialogue->interrupt)) {
        const bool is_over = session_is_over(session);

        show_message(dialogue, session);
        if (is_over || !position_equal(&shown, &session->record.position)) {
            shown = session->record.position;
            text_write_board(dialogue->shown, &session->record, dialogue->style);
        }
        output_flush(dialogue->shown);
        if (session_is_busy(session))
            session_advance(session, patience);
        else if (is_over || !obey_next_line(dialogue, session))
            break;
    }
}
