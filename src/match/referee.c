#include "match/referee.h"

static enum pick consult(struct picker *picker, const struct record *record, int wake_fd, int *move,
                         struct error *err)
{
    if (!picker_ask(picker, record, err))
        return PICK_FAILED;
    return picker_await(picker, (struct patience){.wake_fd = wake_fd}, move, err);
}

static enum game_end play_ply(struct record *record, struct picker *picker, int wake_fd,
                              struct error *reason)
{
    const enum outcome loss = outcome_win_for(side_other(record->position.turn));
    int move = MOVE_NONE;

    switch (consult(picker, record, wake_fd, &move, reason)) {
    case PICK_MOVED:
        record_play(record, move);
        return GAME_PLAYED;
    case PICK_RESIGNED:
        record->result = loss;
        return GAME_PLAYED;
    case PICK_FORFEIT:
        record->result = loss;
        record_set_note(record, "forfeit", span_of(reason->text));
        return GAME_FORFEITED;
    case PICK_PENDING:
        picker_cancel(picker);
        return GAME_ABANDONED;
    default:
        return GAME_FAILED;
    }
}

void referee_play(struct record *record, struct picker *const pickers[2], int wake_fd,
                  struct game_report *report)
{
    *report = (struct game_report){.end = GAME_PLAYED};
    record_keep_history(record);
    record_drop_note(record, "forfeit");

    while (report->end == GAME_PLAYED && record_outcome(record) == OUTCOME_ONGOING) {
        const enum side side = record->position.turn;

        if (position_must_pass(&record->position)) {
            record_play(record, MOVE_PASS);
        } else {
            report->asked[side]++;
            report->end = play_ply(record, pickers[side], wake_fd, &report->reason);
        }
    }
}
