#include "board/play/dialogue.h"

#include "base/escape.h"
#include "board/formats/move.h"
#include "board/play/commands.h"

enum { LINE_BYTES_MAX = 1 << 16 };

static void wait_for_input(void *context)
{
    const struct board_dialogue *dialogue = context;

    if (!latch_await_file(dialogue->interrupt, dialogue->in->fd))
        input_abandon(dialogue->in);
}

static void show_message(const struct board_dialogue *dialogue, struct board_game_session *session)
{
    output_append(dialogue->shown, &session->page);
    output_clear(&session->page);
    if (session->message.text[0] == '\0' || session->failed)
        return;
    escape_terminal(dialogue->shown, span_of(session->message.text));
    output_char(dialogue->shown, '\n');
    session->message.text[0] = '\0';
}

static void prompt(const struct board_dialogue *dialogue, const struct board_game_session *session)
{
    if (board_game_session_is_over(session))
        output_string(dialogue->shown, "the game is over (back, first, moves, help, quit):\n");
    else if (session->paused)
        output_string(dialogue->shown, "paused (back, forward, last, pause, help, quit):\n");
    else
        output_format(dialogue->shown, "%c's move (or undo, hint, help, quit):\n",
                      board_side_letter(board_game_session_position(session)->turn));
    output_flush(dialogue->shown);
}

/* False at the end of input, and for a line that would change a finished game. */
static bool obey_next_line(const struct board_dialogue *dialogue,
                           struct board_game_session *session)
{
    struct span line;

    do {
        prompt(dialogue, session);
        if (!input_line(dialogue->in, &line) || latch_is_set(dialogue->interrupt))
            return false;
    } while (board_answer_ignores(line));
    if (board_game_session_is_over(session) && !board_command_only_looks(line))
        return false;
    if (!board_command_obey(session, line)) {
        dialogue->refuse(dialogue->in, session->message.text);
        session->message.text[0] = '\0';
    }
    return true;
}

void board_dialogue_run(struct board_dialogue *dialogue, struct board_game_session *session)
{
    const struct patience patience = {.wake_fd = latch_fd(dialogue->interrupt)};
    const struct board_record *record = &session->history.current;
    struct board_position shown = {0};
    bool shown_over = false;

    dialogue->in->line_limit = LINE_BYTES_MAX;
    dialogue->in->before_wait = wait_for_input;
    dialogue->in->wait_context = dialogue;
    while (!session->quit && !session->failed && !latch_is_set(dialogue->interrupt)) {
        const bool is_over = board_game_session_is_over(session);

        show_message(dialogue, session);
        if (is_over != shown_over || !board_position_equal(&shown, &record->position))
            board_text_write_board(dialogue->shown, record, dialogue->style,
                                   &(struct board_view_options){0});
        shown = record->position;
        shown_over = is_over;
        output_flush(dialogue->shown);
        if (board_game_session_is_busy(session))
            board_game_session_advance(session, patience);
        else if ((is_over && session->has_played) || !obey_next_line(dialogue, session))
            break;
    }
}
