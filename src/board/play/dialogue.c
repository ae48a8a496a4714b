#include "board/play/dialogue.h"

#include "base/escape.h"
#include "board/formats/move.h"

enum { LINE_BYTES_MAX = 1 << 16 };

static void wait_for_input(void *context)
{
    const struct board_dialogue *dialogue = context;

    if (!latch_await_file(dialogue->interrupt, dialogue->in->fd))
        input_abandon(dialogue->in);
}

static void show_message(const struct board_dialogue *dialogue, struct board_game_session *session)
{
    if (session->message.text[0] == '\0' || session->failed)
        return;
    escape_terminal(dialogue->shown, span_of(session->message.text));
    output_char(dialogue->shown, '\n');
    session->message.text[0] = '\0';
}

/* False at the end of input. */
static bool obey_next_line(const struct board_dialogue *dialogue,
                           struct board_game_session *session)
{
    struct span line;

    do {
        output_format(dialogue->shown, "%c's move (or undo, hint, new, resign, quit):\n",
                      board_side_letter(session->record.position.turn));
        output_flush(dialogue->shown);
        if (!input_line(dialogue->in, &line) || latch_is_set(dialogue->interrupt))
            return false;
    } while (board_answer_ignores(line));
    if (!board_game_session_obey(session, line)) {
        dialogue->refuse(dialogue->in, session->message.text);
        session->message.text[0] = '\0';
    }
    return true;
}

void board_dialogue_run(struct board_dialogue *dialogue, struct board_game_session *session)
{
    const struct patience patience = {.wake_fd = latch_fd(dialogue->interrupt)};
    struct board_position shown = {0};

    dialogue->in->line_limit = LINE_BYTES_MAX;
    dialogue->in->before_wait = wait_for_input;
    dialogue->in->wait_context = dialogue;
    while (!session->quit && !session->failed && !latch_is_set(dialogue->interrupt)) {
        const bool is_over = board_game_session_is_over(session);

        show_message(dialogue, session);
        if (is_over || !board_position_equal(&shown, &session->record.position)) {
            shown = session->record.position;
            board_text_write_board(dialogue->shown, &session->record, dialogue->style);
        }
        output_flush(dialogue->shown);
        if (board_game_session_is_busy(session))
            board_game_session_advance(session, patience);
        else if (is_over || !obey_next_line(dialogue, session))
            break;
    }
}
