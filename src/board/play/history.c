#include "board/play/history.h"

#include "board/formats/move.h"

void board_history_init(struct board_history *history)
{
    board_record_init(&history->current);
    board_record_init(&history->furthest);
}

void board_history_free(struct board_history *history)
{
    board_record_free(&history->current);
    board_record_free(&history->furthest);
}

/* The moves may be a saved game's, with fouls and free passes. */
static void replay(struct board_record *record, const struct board_record *game, int count)
{
    struct error ignored;

    board_record_copy(record, game);
    board_record_rewind(record);
    for (int i = 0; i < count; i++)
        board_record_put_saved(record, game->moves.moves[i], &ignored);
}

void board_history_record_at(const struct board_history *history, int step,
                             struct board_record *record)
{
    if (step == history->furthest_step)
        board_record_copy(record, &history->furthest);
    else
        replay(record, &history->furthest, step);
}

void board_history_seek(struct board_history *history, int step)
{
    assert(step >= 0 && step <= history->furthest_step);
    board_history_record_at(history, step, &history->current);
    history->step = step;
}

void board_history_load(struct board_history *history, const struct board_record *game)
{
    struct board_record *furthest = &history->furthest;

    board_record_copy(furthest, game);
    board_record_drop_findings(furthest);
    board_record_keep_history(furthest);
    replay(&history->current, furthest, furthest->moves.count);
    history->length = history->furthest_step =
        furthest->moves.count +
        (board_record_outcome(&history->current) != board_record_outcome(furthest));
    board_history_seek(history, history->length);
}

void board_history_copy(struct board_history *to, const struct board_history *from)
{
    board_record_copy(&to->furthest, &from->furthest);
    to->furthest_step = from->furthest_step;
    to->length = from->length;
    board_history_seek(to, from->step);
}

static void advance(struct board_history *history, bool was_next)
{
    history->length = ++history->step;
    if (was_next)
        return;
    board_record_copy(&history->furthest, &history->current);
    history->furthest_step = history->step;
}

void board_history_play(struct board_history *history, int legal_move)
{
    const struct board_move_list *known = &history->furthest.moves;

    board_record_play(&history->current, legal_move);
    advance(history, history->step < known->count && known->moves[history->step] == legal_move);
}

void board_history_resign(struct board_history *history)
{
    history->current.result = outcome_win_for(side_other(history->current.position.turn));
    advance(history, false);
}

enum side board_history_mover(const struct board_history *history, int step)
{
    const enum side first = history->furthest.start.turn;

    return step % 2 == 0 ? first : side_other(first);
}

bool board_history_is_pass(const struct board_history *history, int step)
{
    const struct board_move_list *moves = &history->furthest.moves;

    return step < moves->count && moves->moves[step] == MOVE_PASS;
}

void board_history_write_moves(struct output *out, const struct board_history *history)
{
    const struct board_record *game = &history->furthest;
    int number = board_position_stones_played(&game->start);

    output_string(out, history->step == 0 ? "[start]" : "");
    for (int step = 0; step < history->furthest_step; step++) {
        const bool is_current = step + 1 == history->step;

        output_string(out, step > 0 || history->step == 0 ? " " : "");
        output_string(out, is_current ? "[" : "");
        if (step == game->moves.count)
            output_string(out, "end");
        else if (board_history_is_pass(history, step))
            output_string(out, "pass");
        else
            output_format(out, "%d.%s", ++number,
                          board_move_name(&game->position, game->moves.moves[step]).text);
        output_string(out, is_current ? "]" : "");
    }
}
