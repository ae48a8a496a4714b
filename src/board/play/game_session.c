#include "board/play/game_session.h"

#include <poll.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/formats/record_line.h"
#include "board/view/captions.h"

static char mover_letter(const struct board_game_session *session)
{
    return board_side_letter(board_game_session_position(session)->turn);
}

static void stop_asking(struct board_game_session *session)
{
    board_picker_cancel(&session->picker);
    session->asking = session->wants_hint = false;
}

void board_game_session_pause(struct board_game_session *session, bool paused)
{
    stop_asking(session);
    session->paused = paused;
    session->failed = false;
}

/* Nobody is asked for a forced pass. */
void board_game_session_begin_turn(struct board_game_session *session)
{
    board_game_session_pause(session, false);
    session->hint = MOVE_NONE;
    session->due_ns = clock_now_ns() + MIN(session->settings.delay_ns, INT64_MAX / 2);
    if (!board_game_session_is_over(session) &&
        board_position_must_pass(board_game_session_position(session))) {
        error_format(&session->message, 0, "%c has no move, and passes", mover_letter(session));
        board_history_play(&session->history, MOVE_PASS);
    }
}

void board_game_session_seek(struct board_game_session *session, int step)
{
    board_history_seek(&session->history, step);
    session->history.length = MAX(session->history.length, step);
    session->hint = MOVE_NONE;
    board_game_session_pause(session, !board_game_session_is_over(session) &&
                                          !board_game_session_awaits_person(session));
}

void board_game_session_play(struct board_game_session *session, int legal_move)
{
    board_history_play(&session->history, legal_move);
    session->has_played = true;
    board_game_session_begin_turn(session);
}

void board_game_session_resign(struct board_game_session *session)
{
    error_format(&session->message, 0, "%c resigns", mover_letter(session));
    board_history_resign(&session->history);
    session->has_played = true;
    board_game_session_begin_turn(session);
}

void board_game_session_open(struct board_game_session *session,
                             const struct board_game_session_settings *settings,
                             const struct board_record *record, const struct board_position *start)
{
    *session = (struct board_game_session){.finished = output_in_memory(),
                                           .page = output_in_memory(),
                                           .settings = *settings,
                                           .start = *start};
    board_picker_init(&session->picker,
                      (struct board_picker_settings){.errors_fd = settings->errors_fd});
    board_history_init(&session->abandoned);
    board_history_init(&session->history);
    board_history_load(&session->history, record);
    board_game_session_begin_turn(session);
}

void board_game_session_game(const struct board_game_session *session, struct board_record *game)
{
    board_history_record_at(&session->history, session->history.length, game);
    board_players_note(&session->settings.players, game);
}

void board_game_session_close(struct board_game_session *session, struct output *out)
{
    struct board_record game;

    stop_asking(session);
    board_picker_close(&session->picker);
    board_record_init(&game);
    board_game_session_game(session, &game);
    output_append(out, &session->finished);
    board_record_write(out, &game);
    board_record_free(&game);
    output_free(&session->finished);
    output_free(&session->page);
    board_history_free(&session->history);
    board_history_free(&session->abandoned);
}

bool board_game_session_is_busy(const struct board_game_session *session)
{
    return session->wants_hint || !(session->paused || board_game_session_is_over(session) ||
                                    board_game_session_awaits_person(session));
}

static bool wait_until_due(const struct board_game_session *session, struct patience patience)
{
    struct pollfd wake = {.fd = patience.wake_fd, .events = POLLIN};
    const int64_t until_ns =
        patience.deadline_ns > 0 ? MIN(patience.deadline_ns, session->due_ns) : session->due_ns;

    poll(&wake, 1, clock_ms_until(until_ns));
    return clock_now_ns() >= session->due_ns;
}

static void take_hint(struct board_game_session *session, enum board_pick pick, int move)
{
    const struct board_position *position = board_game_session_position(session);
    const struct analysis *analysis = &session->picker.answer.analysis;

    if (pick == PICK_MOVED) {
        session->hint = move;
        error_format(&session->message, 0, "hint: %s", board_move_name(position, move).text);
        if (analysis->has_score)
            error_append(&session->message, ", %s", board_score_caption(position, analysis).text);
    } else if (pick == PICK_RESIGNED) {
        error_format(&session->message, 0, "hint: resign");
    } else {
        error_prefix(&session->message, "no hint from '%.60s': ", session->settings.adviser);
    }
}

/* A picker that fails does not forfeit, so that the game can be resumed with a sound one. */
static void take_move(struct board_game_session *session, enum board_pick pick, int move)
{
    if (pick == PICK_MOVED) {
        session->message.text[0] = '\0';
        board_game_session_play(session, move);
    } else if (pick == PICK_RESIGNED) {
        board_game_session_resign(session);
    } else {
        error_prefix(&session->message, "--%c '%.60s': ", mover_letter(session),
                     session->picker.settings.command);
        session->failure = session->message;
        session->paused = session->failed = true;
    }
}

static bool ask(struct board_game_session *session)
{
    const struct board_game_session_settings *settings = &session->settings;
    const struct board_record *record = &session->history.current;
    struct board_picker *picker = &session->picker;

    picker->answer.may_be_analysis = session->wants_hint;
    picker->settings.command =
        session->wants_hint
            ? settings->adviser
            : board_players_command(&settings->players, record->position.turn, &session->command);
    return board_picker_ask(picker, record, &session->message);
}

bool board_game_session_advance(struct board_game_session *session, struct patience patience)
{
    enum board_pick pick = PICK_FAILED;
    int move = MOVE_NONE;

    if (!session->asking) {
        if (!session->wants_hint && !wait_until_due(session, patience))
            return false;
        session->asking = ask(session);
    }
    if (session->asking)
        pick = board_picker_await(&session->picker, patience, &move, &session->message);
    if (pick == PICK_PENDING)
        return false;
    (session->wants_hint ? take_hint : take_move)(session, pick, move);
    stop_asking(session);
    return true;
}
