#include "board/match/referee.h"

static enum board_game_end play_ply(struct board_record *record, struct board_picker *picker,
                                    int wake_fd, struct error *reason)
{
    const enum outcome loss = outcome_win_for(side_other(record->position.turn));
    int move = MOVE_NONE;

    switch (board_picker_consult(picker, record, wake_fd, &move, reason)) {
    case PICK_MOVED:
        board_record_play(record, move);
        return GAME_PLAYED;
    case PICK_RESIGNED:
        record->result = loss;
        return GAME_PLAYED;
    case PICK_FORFEIT:
        record->result = loss;
        board_record_set_note(record, "forfeit", span_of(reason->text));
        return GAME_FORFEITED;
    case PICK_PENDING:
        return GAME_ABANDONED;
    default:
        return GAME_FAILED;
    }
}

void board_referee_play(struct board_record *record, struct board_picker *const pickers[2],
                        int wake_fd, struct board_game_report *report)
{
    *report = (struct board_game_report){.end = GAME_PLAYED};
    board_record_keep_history(record);
    board_record_drop_note(record, "forfeit");

    while (report->end == GAME_PLAYED && board_record_outcome(record) == OUTCOME_ONGOING) {
        const enum side side = record->position.turn;

        if (board_position_must_pass(&record->position)) {
            board_record_play(record, MOVE_PASS);
        } else {
            report->asked[side]++;
            report->end = play_ply(record, pickers[side], wake_fd, &report->reason);
        }
    }
}
