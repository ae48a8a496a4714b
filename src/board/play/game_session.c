#include "board/play/game_session.h"

#include <poll.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/formats/record_line.h"

static void stop_asking(struct board_game_session *session)
{
    board_picker_cancel(&session->picker);
    session->asking = session->wants_hint = false;
}

/* To be called whenever the position has changed. Nobody is asked for a forced pass. */
static void begin_turn(struct board_game_session *session)
{
    struct board_record *record = &session->record;

    stop_asking(session);
    session->hint = MOVE_NONE;
    session->paused = session->failed = false;
    session->due_ns = clock_now_ns() + MIN(session->settings.delay_ns, INT64_MAX / 2);
    if (!board_game_session_is_over(session) && board_position_must_pass(&record->position)) {
        error_format(&session->message, 0, "%c has no move, and passes",
                     board_side_letter(record->position.turn));
        board_record_play(record, MOVE_PASS);
    }
}

void board_game_session_open(struct board_game_session *session,
                             const struct board_game_session_settings *settings,
                             const struct board_record *record, const struct board_position *start)
{
    *session = (struct board_game_session){
        .finished = output_in_memory(), .settings = *settings, .start = *start};
    board_picker_init(&session->picker,
                      (struct board_picker_settings){.errors_fd = settings->errors_fd});
    board_record_init(&session->abandoned);
    board_record_init(&session->record);
    board_record_copy(&session->record, record);
    board_record_drop_findings(&session->record);
    board_record_keep_history(&session->record);
    begin_turn(session);
}

void board_game_session_close(struct board_game_session *session, struct output *out)
{
    stop_asking(session);
    board_picker_close(&session->picker);
    output_append(out, &session->finished);
    board_record_write(out, &session->record);
    output_free(&session->finished);
    board_record_free(&session->record);
    board_record_free(&session->abandoned);
}

static void give_up(struct board_game_session *session)
{
    const enum side side = session->record.position.turn;

    session->record.result = outcome_win_for(side_other(side));
    error_format(&session->message, 0, "%c resigns", board_side_letter(side));
    begin_turn(session);
}

static bool check_turn(struct board_game_session *session)
{
    if (board_game_session_is_over(session))
        return error_set(&session->message, "the game is over");
    return board_game_session_awaits_person(session) ||
           error_set(&session->message, "it is the turn of %c, a program",
                     board_side_letter(session->record.position.turn));
}

/* The number of moves that stood before a person last chose one; between programs, before anybody
 * did. It is -1 if there is no such move. */
static int moves_before_last_choice(const struct board_game_session *session)
{
    const struct board_record *record = &session->record;
    int index = record->moves.count - 1;

    for (; index >= 0; index--) {
        const enum side side = index % 2 == 0 ? record->start.turn : side_other(record->start.turn);
        if (record->moves.moves[index] != MOVE_PASS &&
            (board_game_session_is_person(session, side) ||
             !board_game_session_has_people(session)))
            break;
    }
    return index;
}

static void keep_first_moves(struct board_record *record, int count)
{
    struct board_move_list moves;

    board_move_list_copy(&moves, &record->moves);
    board_record_rewind(record);
    for (int i = 0; i < count; i++)
        board_record_play(record, moves.moves[i]);
}

static bool undo(struct board_game_session *session)
{
    struct board_record *record = &session->record;
    const bool resigned = board_game_session_is_over(session) &&
                          record->position.outcome == OUTCOME_ONGOING &&
                          board_game_session_is_person(session, record->position.turn);
    const int count = resigned ? record->moves.count : moves_before_last_choice(session);

    if (count >= 0) {
        keep_first_moves(record, count);
    } else if (session->has_abandoned) {
        board_record_copy(record, &session->abandoned);
        session->has_abandoned = false;
    } else {
        return error_set(&session->message, "there is no move to take back");
    }
    begin_turn(session);
    session->paused = !board_game_session_has_people(session);
    return true;
}

static bool ask_for_hint(struct board_game_session *session)
{
    if (!check_turn(session))
        return false;
    session->wants_hint = true;
    return true;
}

static bool start_anew(struct board_game_session *session)
{
    if (board_game_session_is_over(session)) {
        board_record_write(&session->finished, &session->record);
        session->has_abandoned = false;
    } else if (moves_before_last_choice(session) >= 0) {
        board_record_copy(&session->abandoned, &session->record);
        session->has_abandoned = true;
        error_format(&session->message, 0, "a new game; undo brings back the last one");
    }
    board_record_reset(&session->record, &session->start);
    begin_turn(session);
    return true;
}

static bool resign(struct board_game_session *session)
{
    if (!check_turn(session))
        return false;
    give_up(session);
    return true;
}

static bool pause_or_go_on(struct board_game_session *session)
{
    if (board_game_session_is_over(session) || board_game_session_awaits_person(session))
        return error_set(&session->message, "no program is to move");
    stop_asking(session);
    session->paused = !session->paused;
    session->failed = false;
    return true;
}

static bool quit(struct board_game_session *session)
{
    session->quit = true;
    return true;
}

static bool has_just_passed(const struct board_game_session *session)
{
    const struct board_move_list *moves = &session->record.moves;
    return moves->count >= 2 && moves->moves[moves->count - 2] == MOVE_PASS;
}

static bool play_typed_move(struct board_game_session *session, struct span text)
{
    const struct board_record *record = &session->record;
    int move;

    if (!board_move_parse_next(&record->position, text, &move, &session->message) ||
        !check_turn(session))
        return false;
    /* A script may spell out a pass that has been made for it. */
    if (move == MOVE_PASS && (record->last == MOVE_PASS || has_just_passed(session)))
        return true;
    if (!board_record_put(&session->record, move, &session->message))
        return false;
    begin_turn(session);
    return true;
}

bool board_game_session_obey(struct board_game_session *session, struct span text)
{
    static const struct {
        const char *name, *alias;
        bool (*obey)(struct board_game_session *session);
    } commands[] = {
        {"undo", "u", undo},          {"hint", "h", ask_for_hint},    {"new", "n", start_anew},
        {"resign", "resign", resign}, {"pause", "p", pause_or_go_on}, {"quit", "q", quit},
    };

    session->message.text[0] = '\0';
    text = span_trim(text);
    for (size_t i = 0; i < COUNT(commands); i++)
        if (span_is_any_case(text, commands[i].name) || span_is_any_case(text, commands[i].alias))
            return commands[i].obey(session);
    return play_typed_move(session, text);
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
    if (pick == PICK_MOVED) {
        session->hint = move;
        error_format(&session->message, 0, "hint: %s",
                     board_move_name(&session->record.position, move).text);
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
        board_record_play(&session->record, move);
        begin_turn(session);
    } else if (pick == PICK_RESIGNED) {
        give_up(session);
    } else {
        error_prefix(&session->message,
                     "--%c '%.60s': ", board_side_letter(session->record.position.turn),
                     session->picker.settings.command);
        session->failure = session->message;
        session->paused = session->failed = true;
    }
}

bool board_game_session_advance(struct board_game_session *session, struct patience patience)
{
    const struct board_game_session_settings *settings = &session->settings;
    struct board_picker *picker = &session->picker;
    enum board_pick pick = PICK_FAILED;
    int move = MOVE_NONE;

    if (!session->asking) {
        if (!session->wants_hint && !wait_until_due(session, patience))
            return false;
        picker->settings.command = session->wants_hint
                                       ? settings->adviser
                                       : settings->players[session->record.position.turn];
        session->asking = board_picker_ask(picker, &session->record, &session->message);
    }
    if (session->asking)
        pick = board_picker_await(picker, patience, &move, &session->message);
    if (pick == PICK_PENDING)
        return false;
    (session->wants_hint ? take_hint : take_move)(session, pick, move);
    stop_asking(session);
    return true;
}
