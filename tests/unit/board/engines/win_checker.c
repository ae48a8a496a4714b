#include "unit/board/engines/win_checker.h"

#include "board/games/in_a_row.h"
#include "unit/unit.h"

struct checker {
    struct board_engines *engines;
    struct board_position position;
    enum side winner;
    int last_five, last_four; /* Most defences lose to the same moves as the one before. */
};

static bool is_five(const struct checker *checker, int square)
{
    const struct board_position *position = &checker->position;

    return board_position_cell(position, square_row(square), square_column(square)) == CELL_EMPTY &&
           board_in_a_row_wins_at(position, checker->winner, square);
}

static bool has_five(struct checker *checker)
{
    if (is_five(checker, checker->last_five))
        return true;
    for (int row = 0; row < checker->position.height; row++) {
        for (int column = 0; column < checker->position.width; column++) {
            if (is_five(checker, square_at(row, column))) {
                checker->last_five = square_at(row, column);
                return true;
            }
        }
    }
    return false;
}

static bool every_defence_loses(struct checker *checker, int plies);

static bool move_wins(struct checker *checker, int move, int plies)
{
    struct board_position *position = &checker->position;

    if (board_position_objection(position, move) != NULL)
        return false;
    const struct undo undo = board_position_play(position, move);
    const bool won = position->outcome == OUTCOME_ONGOING
                         ? every_defence_loses(checker, plies - 1)
                         : position->outcome == outcome_win_for(checker->winner);
    board_position_undo(position, undo);
    return won;
}

static bool attack_wins(struct checker *checker, int plies)
{
    if (has_five(checker))
        return true;
    if (plies < 3)
        return false;
    if (move_wins(checker, checker->last_four, 3))
        return true;

    const struct board_request request = {.position = &checker->position};
    const struct goal goal = {plies, true, THREATS_UNRESTRICTED};
    struct analysis advice;
    struct error err;

    ck_assert_msg(board_engines_solve(checker->engines, &request, &goal, &advice, &err), "%s",
                  err.text);
    if (advice.value != value_win_for(checker->winner) || advice.plies > plies)
        return false;
    if (advice.plies == 3)
        checker->last_four = advice.best;
    return move_wins(checker, advice.best, advice.plies);
}

static bool every_defence_loses(struct checker *checker, int plies)
{
    struct board_position *position = &checker->position;
    struct board_move_list defences;
    bool lost = plies >= 2;

    board_position_moves(position, &defences);
    for (int i = 0; lost && i < defences.count; i++) {
        const struct undo undo = board_position_play(position, defences.moves[i]);
        lost = position->outcome == OUTCOME_ONGOING && attack_wins(checker, plies - 1);
        board_position_undo(position, undo);
    }
    return lost;
}

struct board_position position_after(const struct board_position *position,
                                     const struct board_move_list *line)
{
    struct board_position after = *position;

    for (int i = 0; i < line->count; i++) {
        ck_assert_msg(board_position_objection(&after, line->moves[i]) == NULL,
                      "move %d is illegal", i);
        board_position_play(&after, line->moves[i]);
    }
    return after;
}

void assert_win_holds(struct board_engines *engines, const struct board_position *position,
                      const struct analysis *claim)
{
    const enum side winner = claim->value == VALUE_X ? SIDE_X : SIDE_O;
    struct checker checker = {.engines = engines, .position = *position, .winner = winner};

    ck_assert_msg(claim->pv.count == claim->plies && claim->best == claim->pv.moves[0],
                  "a line of %d for %d plies", claim->pv.count, claim->plies);
    ck_assert_msg(position_after(position, &claim->pv).outcome == outcome_win_for(winner),
                  "the line does not win");
    ck_assert_msg(position->turn == winner ? move_wins(&checker, claim->best, claim->plies)
                                           : every_defence_loses(&checker, claim->plies),
                  "a defence outlasts %d plies", claim->plies);
}
