#include "play/sitting.h"

#include <poll.h>

#include "base/clock.h"
#include "notation/line.h"
#include "notation/move.h"

static void stop_asking(struct sitting *sitting)
{
    picker_cancel(&sitting->picker);
    sitting->asking = sitting->wants_hint = false;
}

/* To be called whenever the position has changed. Nobody is asked for a forced pass. */
static void begin_turn(struct sitting *sitting)
{
    struct record *record = &sitting->record;

    stop_asking(sitting);
    sitting->hint = MOVE_NONE;
    sitting->paused = sitting->failed = false;
    sitting->due_ns = clock_now_ns() + MIN(sitting->settings.delay_ns, INT64_MAX / 2);
    if (!sitting_is_over(sitting) && position_must_pass(&record->position)) {
        error_format(&sitting->message, 0, "%c has no move, and passes",
                     side_letter(record->position.turn));
        record_play(record, MOVE_PASS);
    }
}

void sitting_open(struct sitting *sitting, const struct sitting_settings *settings,
                  const struct record *record, const struct position *start)
{
    *sitting =
        (struct sitting){.finished = output_in_memory(), .settings = *settings, .start = *start};
    picker_init(&sitting->picker, (struct picker_settings){.errors_fd = settings->errors_fd});
    record_init(&sitting->abandoned);
    record_init(&sitting->record);
    record_copy(&sitting->record, record);
    record_drop_findings(&sitting->record);
    record_keep_history(&sitting->record);
    begin_turn(sitting);
}

void sitting_close(struct sitting *sitting, struct output *out)
{
    stop_asking(sitting);
    picker_close(&sitting->picker);
    output_append(out, &sitting->finished);
    record_write(out, &sitting->record, LAYOUT_LINE);
    output_free(&sitting->finished);
    record_free(&sitting->record);
    record_free(&sitting->abandoned);
}

static void give_up(struct sitting *sitting)
{
    const enum side side = sitting->record.position.turn;

    sitting->record.result = outcome_win_for(side_other(side));
    error_format(&sitting->message, 0, "%c resigns", side_letter(side));
    begin_turn(sitting);
}

static bool check_turn(struct sitting *sitting)
{
    if (sitting_is_over(sitting))
        return error_set(&sitting->message, "the game is over");
    return sitting_awaits_person(sitting) ||
           error_set(&sitting->message, "it is the turn of %c, a program",
                     side_letter(sitting->record.position.turn));
}

/* The number of moves that stood before a person last chose one; between programs, before anybody
 * did. It is -1 if there is no such move. */
static int moves_before_last_choice(const struct sitting *sitting)
{
    const struct record *record = &sitting->record;
    int index = record->moves.count - 1;

    for (; index >= 0; index--) {
        const enum side side = index % 2 == 0 ? record->start.turn : side_other(record->start.turn);
        if (record->moves.moves[index] != MOVE_PASS &&
            (sitting_is_person(sitting, side) || !sitting_has_people(sitting)))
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

static bool undo(struct sitting *sitting)
{
    struct record *record = &sitting->record;
    const bool resigned = sitting_is_over(sitting) && record->position.outcome == OUTCOME_ONGOING &&
                          sitting_is_person(sitting, record->position.turn);
    const int count = resigned ? record->moves.count : moves_before_last_choice(sitting);

    if (count >= 0) {
        keep_first_moves(record, count);
    } else if (sitting->has_abandoned) {
        record_copy(record, &sitting->abandoned);
        sitting->has_abandoned = false;
    } else {
        return error_set(&sitting->message, "there is no move to take back");
    }
    begin_turn(sitting);
    sitting->paused = !sitting_has_people(sitting);
    return true;
}

static bool ask_for_hint(struct sitting *sitting)
{
    if (!check_turn(sitting))
        return false;
    sitting->wants_hint = true;
    return true;
}

static bool start_anew(struct sitting *sitting)
{
    if (sitting_is_over(sitting)) {
        record_write(&sitting->finished, &sitting->record, LAYOUT_LINE);
        sitting->has_abandoned = false;
    } else if (moves_before_last_choice(sitting) >= 0) {
        record_copy(&sitting->abandoned, &sitting->record);
        sitting->has_abandoned = true;
        error_format(&sitting->message, 0, "a new game; undo brings back the last one");
    }
    record_reset(&sitting->record, &sitting->start);
    begin_turn(sitting);
    return true;
}

static bool resign(struct sitting *sitting)
{
    if (!check_turn(sitting))
        return false;
    give_up(sitting);
    return true;
}

static bool pause_or_go_on(struct sitting *sitting)
{
    if (sitting_is_over(sitting) || sitting_awaits_person(sitting))
        return error_set(&sitting->message, "no program is to move");
    stop_asking(sitting);
    sitting->paused = !sitting->paused;
    sitting->failed = false;
    return true;
}

static bool quit(struct sitting *sitting)
{
    sitting->quit = true;
    return true;
}

static bool has_just_passed(const struct sitting *sitting)
{
    const struct move_list *moves = &sitting->record.moves;
    return moves->count >= 2 && moves->moves[moves->count - 2] == MOVE_PASS;
}

static bool play_typed_move(struct sitting *sitting, struct span text)
{
    const struct record *record = &sitting->record;
    int move;

    if (!move_parse(&record->position, text, &move, &sitting->message) || !check_turn(sitting))
        return false;
    /* A script may spell out a pass that has been made for it. */
    if (move == MOVE_PASS && (record->last == MOVE_PASS || has_just_passed(sitting)))
        return true;
    if (!record_put(&sitting->record, move, &sitting->message))
        return false;
    begin_turn(sitting);
    return true;
}

bool sitting_obey(struct sitting *sitting, struct span text)
{
    static const struct {
        const char *name, *alias;
        bool (*obey)(struct sitting *sitting);
    } commands[] = {
        {"undo", "u", undo},          {"hint", "h", ask_for_hint},    {"new", "n", start_anew},
        {"resign", "resign", resign}, {"pause", "p", pause_or_go_on}, {"quit", "q", quit},
    };

    sitting->message.text[0] = '\0';
    text = span_trim(text);
    for (size_t i = 0; i < COUNT(commands); i++)
        if (span_is_any_case(text, commands[i].name) || span_is_any_case(text, commands[i].alias))
            return commands[i].obey(sitting);
    return play_typed_move(sitting, text);
}

bool sitting_is_busy(const struct sitting *sitting)
{
    return sitting->wants_hint ||
           !(sitting->paused || sitting_is_over(sitting) || sitting_awaits_person(sitting));
}

static bool wait_until_due(const struct sitting *sitting, struct patience patience)
{
    struct pollfd wake = {.fd = patience.wake_fd, .events = POLLIN};
    const int64_t until_ns =
        patience.deadline_ns > 0 ? MIN(patience.deadline_ns, sitting->due_ns) : sitting->due_ns;

    poll(&wake, 1, clock_ms_until(until_ns));
    return clock_now_ns() >= sitting->due_ns;
}

static void take_hint(struct sitting *sitting, enum pick pick, int move)
{
    if (pick == PICK_MOVED) {
        sitting->hint = move;
        error_format(&sitting->message, 0, "hint: %s",
                     move_name(&sitting->record.position, move).text);
    } else if (pick == PICK_RESIGNED) {
        error_format(&sitting->message, 0, "hint: resign");
    } else {
        error_prefix(&sitting->message, "no hint from '%.60s': ", sitting->settings.adviser);
    }
}

/* A picker that fails does not forfeit, so that the game can be resumed with a sound one. */
static void take_move(struct sitting *sitting, enum pick pick, int move)
{
    if (pick == PICK_MOVED) {
        sitting->message.text[0] = '\0';
        record_play(&sitting->record, move);
        begin_turn(sitting);
    } else if (pick == PICK_RESIGNED) {
        give_up(sitting);
    } else {
        error_prefix(&sitting->message,
                     "--%c '%.60s': ", side_letter(sitting->record.position.turn),
                     sitting->picker.settings.command);
        sitting->failure = sitting->message;
        sitting->paused = sitting->failed = true;
    }
}

bool sitting_advance(struct sitting *sitting, struct patience patience)
{
    const struct sitting_settings *settings = &sitting->settings;
    struct picker *picker = &sitting->picker;
    enum pick pick = PICK_FAILED;
    int move = MOVE_NONE;

    if (!sitting->asking) {
        if (!sitting->wants_hint && !wait_until_due(sitting, patience))
            return false;
        picker->settings.command = sitting->wants_hint
                                       ? settings->adviser
                                       : settings->players[sitting->record.position.turn];
        sitting->asking = picker_ask(picker, &sitting->record, &sitting->message);
    }
    if (sitting->asking)
        pick = picker_await(picker, patience, &move, &sitting->message);
    if (pick == PICK_PENDING)
        return false;
    (sitting->wants_hint ? take_hint : take_move)(sitting, pick, move);
    stop_asking(sitting);
    return true;
}
