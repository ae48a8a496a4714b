#include "play/session.h"

#include <poll.h>

#include "base/clock.h"
#include "notation/line.h"
#include "notation/move.h"

static void stop_asking(struct session *session)
{
    picker_cancel(&session->picker);
    session->asking = session->wants_hint = false;
}

/* To be called whenever the position has changed. Nobody is asked for a forced pass. */
static void begin_turn(struct session *session)
{
    struct record *record = &session->record;

    stop_asking(session);
    session->hint = MOVE_NONE;
    session->paused = session->failed = false;
    session->due_ns = clock_now_ns() + MIN(session->settings.delay_ns, INT64_MAX / 2);
    if (!session_is_over(session) && position_must_pass(&record->position)) {
        error_format(&session->message, 0, "%c has no move, and passes",
                     side_letter(record->position.turn));
        record_play(record, MOVE_PASS);
    }
}

void session_open(struct session *session, const struct session_settings *settings,
                  const struct record *record, const struct position *start)
{
    *session =
        (struct session){.finished = output_in_memory(), .settings = *settings, .start = *start};
    picker_init(&session->picker, (struct picker_settings){.errors_fd = settings->errors_fd});
    record_init(&session->abandoned);
    record_init(&session->record);
    record_copy(&session->record, record);
    record_drop_findings(&session->record);
    record_keep_history(&session->record);
    begin_turn(session);
}

void session_close(struct session *session, struct output *out)
{
    stop_asking(session);
    picker_close(&session->picker);
    output_append(out, &session->finished);
    record_write(out, &session->record, LAYOUT_LINE);
    output_free(&session->finished);
    record_free(&session->record);
    record_free(&session->abandoned);
}

static void give_up(struct session *session)
{
    const enum side side = session->record.position.turn;

    session->record.result = outcome_win_for(side_other(side));
    error_format(&session->message, 0, "%c resigns", side_letter(side));
    begin_turn(session);
}

static bool check_turn(struct session *session)
{
    if (session_is_over(session))
        return error_set(&session->message, "the game is over");
    return session_awaits_person(session) ||
           error_set(&session->message, "it is the turn of %c, a program",
                     side_letter(session->record.position.turn));
}

/* The number of moves that stood before a person last chose one; between programs, before anybody
 * did. It is -1 if there is no such move. */
static int moves_before_last_choice(const struct session *session)
{
    const struct record *record = &session->record;
    int index = record->moves.count - 1;

    for (; index >= 0; index--) {
        const enum side side = index % 2 == 0 ? record->start.turn : side_other(record->start.turn);
        if (record->moves.moves[index] != MOVE_PASS &&
            (session_is_person(session, side) || !session_has_people(session)))
            break;
    }
    return index;
}

static void keep_first_moves(struct record *record, int count)
{
    struct move_list moves;

    move_list_copy(&moves, &record->moves);
    record_rewind(record);
    for (int i = 0; i < count; i++)
        record_play(record, moves.moves[i]);
}

static bool undo(struct session *session)
{
    struct record *record = &session->record;
    const bool resigned = session_is_over(session) && record->position.outcome == OUTCOME_ONGOING &&
                          session_is_person(session, record->position.turn);
    const int count = resigned ? record->moves.count : moves_before_last_choice(session);

    if (count >= 0) {
        keep_first_moves(record, count);
    } else if (session->has_abandoned) {
        record_copy(record, &session->abandoned);
        session->has_abandoned = false;
    } else {
        return error_set(&session->message, "there is no move to take back");
    }
    begin_turn(session);
    session->paused = !session_has_people(session);
    return true;
}

static bool ask_for_hint(struct session *session)
{
    if (!check_turn(session))
        return false;
    session->wants_hint = true;
    return true;
}

static bool start_anew(struct session *session)
{
    if (session_is_over(session)) {
        record_write(&session->finished, &session->record, LAYOUT_LINE);
        session->has_abandoned = false;
    } else if (moves_before_last_choice(session) >= 0) {
        record_copy(&session->abandoned, &session->record);
        session->has_abandoned = true;
        error_format(&session->message, 0, "a new game; undo brings back the last one");
    }
    record_reset(&session->record, &session->start);
    begin_turn(session);
    return true;
}

static bool resign(struct session *session)
{
    if (!check_turn(session))
        return false;
    give_up(session);
    return true;
}

static bool pause_or_go_on(struct session *session)
{
    if (session_is_over(session) || session_awaits_person(session))
        return error_set(&session->message, "no program is to move");
    stop_asking(session);
    session->paused = !session->paused;
    session->failed = false;
    return true;
}

static bool quit(struct session *session)
{
    session->quit = true;
    return true;
}

static bool has_just_passed(const struct session *session)
{
    const struct move_list *moves = &session->record.moves;
    return moves->count >= 2 && moves->moves[moves->count - 2] == MOVE_PASS;
}

static bool play_typed_move(struct session *session, struct span text)
{
    const struct record *record = &session->record;
    int move;

    if (!move_parse(&record->position, text, &move, &session->message) || !check_turn(session))
        return false;
    /* A script may spell out a pass that has been made for it. */
    if (move == MOVE_PASS && (record->last == MOVE_PASS || has_just_passed(session)))
        return true;
    if (!record_put(&session->record, move, &session->message))
        return false;
    begin_turn(session);
    return true;
}

bool session_obey(struct session *session, struct span text)
{
    static const struct {
        const char *name, *alias;
        bool (*obey)(struct session *session);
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

bool session_is_busy(const struct session *session)
{
    return session->wants_hint ||
           !(session->paused || session_is_over(session) || session_awaits_person(session));
}

static bool wait_until_due(const struct session *session, struct patience patience)
{
    struct pollfd wake = {.fd = patience.wake_fd, .events = POLLIN};
    const int64_t until_ns =
        patience.deadline_ns > 0 ? MIN(patience.deadline_ns, session->due_ns) : session->due_ns;

    poll(&wake, 1, clock_ms_until(until_ns));
    return clock_now_ns() >= session->due_ns;
}

static void take_hint(struct session *session, enum pick pick, int move)
{
    if (pick == PICK_MOVED) {
        session->hint = move;
        error_format(&session->message, 0, "hint: %s",
                     move_name(&session->record.position, move).text);
    } else if (pick == PICK_RESIGNED) {
        error_format(&session->message, 0, "hint: resign");
    } else {
        error_prefix(&session->message, "no hint from '%.60s': ", session->settings.adviser);
    }
}

/* A picker that fails does not forfeit, so that the game can be resumed with a sound one. */
static void take_move(struct session *session, enum pick pick, int move)
{
    if (pick == PICK_MOVED) {
        session->message.text[0] = '\0';
        record_play(&session->record, move);
        begin_turn(session);
    } else if (pick == PICK_RESIGNED) {
        give_up(session);
    } else {
        error_prefix(&session->message,
                     "--%c '%.60s': ", side_letter(session->record.position.turn),
                     session->picker.settings.command);
        session->failure = session->message;
        session->paused = session->failed = true;
    }
}

bool session_advance(struct session *session, struct patience patience)
{
    const struct session_settings *settings = &session->settings;
    struct picker *picker = &session->picker;
    enum pick pick = PICK_FAILED;
    int move = MOVE_NONE;

    if (!session->asking) {
        if (!session->wants_hint && !wait_until_due(session, patience))
            return false;
        picker->settings.command = session->wants_hint
                                       ? settings->adviser
                                       : settings->players[session->record.position.turn];
        session->asking = picker_ask(picker, &session->record, &session->message);
    }
    if (session->asking)
        pick = picker_await(picker, patience, &move, &session->message);
    if (pick == PICK_PENDING)
        return false;
    (session->wants_hint ? take_hint : take_move)(session, pick, move);
    stop_asking(session);
    return true;
}
