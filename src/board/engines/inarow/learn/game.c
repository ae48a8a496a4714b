#include "board/engines/inarow/learn/game.h"

#include <math.h>
#include <stdlib.h>

#include "board/engines/inarow/convert.h"
#include "board/engines/inarow/fours.h"

static enum lesson lesson_of(struct inarow_state *position)
{
    struct inarow_board *board = &position->board;
    uint64_t nodes = 0;
    if (inarow_has(board, position->side, THREAT_FIVE))
        return LESSON_WON;
    if (inarow_has(board, !position->side, THREAT_FIVE))
        return LESSON_NONE;
    return inarow_fours_quick_win(board, position->side, &nodes) > 0 ? LESSON_WON : LESSON_FULL;
}

static void add_turn(struct gomoku_game *game, int point, int side, enum lesson lesson)
{
    game->turns[game->count++] =
        (struct gomoku_turn){(uint16_t)point, (uint8_t)side, (uint8_t)lesson};
}

struct gomoku_game *gomoku_game_new(const struct board_record *record, int skipped_plies,
                                    struct gomoku_replay *replay)
{
    const struct squares *stones = record->position.stones;
    size_t count = (size_t)squares_count(&stones[SIDE_X]) + (size_t)squares_count(&stones[SIDE_O]);
    struct gomoku_game *game = malloc(sizeof *game + count * sizeof *game->turns);
    if (game == NULL)
        return NULL;

    struct inarow_state *position = &replay->position;
    enum outcome outcome = board_record_outcome(record);
    inarow_state_from(position, &record->start);
    game->rules = position->board.rules;
    game->x_result = outcome == OUTCOME_DRAW ? 0.5F : (float)(outcome == OUTCOME_X_WINS);
    game->count = 0;
    for (int point = 0; point < LINE_POINTS; point++)
        if (position->board.cell[point] <= LINE_O)
            add_turn(game, point, position->board.cell[point], LESSON_NONE);
    game->set_up = game->count;

    for (int ply = 0; ply < record->moves.count; ply++) {
        if (record->moves.moves[ply] == MOVE_PASS) {
            position->side = !position->side;
            continue;
        }
        int point = inarow_point_of(record->moves.moves[ply]);
        add_turn(game, point, position->side,
                 ply < skipped_plies ? LESSON_NONE : lesson_of(position));
        inarow_state_play(position, point, &replay->undo[0]);
    }
    return game;
}

static void play_through(const struct gomoku_game *game, struct gomoku_replay *replay)
{
    inarow_state_init(&replay->position, &game->rules);
    for (int i = 0; i < game->count; i++) {
        const struct gomoku_turn *turn = &game->turns[i];
        replay->position.side = turn->side;
        if (i < game->set_up)
            inarow_state_place(&replay->position, turn->point, turn->side);
        else
            inarow_state_play(&replay->position, turn->point, &replay->undo[i]);
    }
}

/* Turns x's chance into that of `side`, or back. */
static float chance_for(int side, float chance)
{
    return side == LINE_X ? chance : 1 - chance;
}

/* Returns x's chance as the weights judge it. */
static float teach_position(const struct gomoku_teacher *teacher, int played, float x_target,
                            struct gomoku_errors *errors)
{
    struct inarow_state *position = &teacher->replay->position;
    uint16_t moves[LINE_MAX_AREA + 1];
    struct inarow_links links[2];
    teacher->network->find_links(&position->board, links);
    struct gomoku_step step = {
        .position = position,
        .links = links,
        .target = chance_for(position->side, x_target),
        .moves = moves,
        .move_count = inarow_state_candidates(position, moves),
    };
    step.played = step.move_count - 1;
    while (step.played >= 0 && moves[step.played] != played)
        step.played--;

    struct gomoku_guess guess = teacher->kernels->step(&teacher->student, &step);
    if (step.played >= 0) {
        errors->ordered++;
        errors->bits -= log2f(guess.played_share);
        errors->firsts += guess.played_first;
    }
    return chance_for(position->side, guess.chance);
}

void gomoku_game_teach(const struct gomoku_game *game, const struct gomoku_teacher *teacher,
                       struct gomoku_errors *errors)
{
    struct gomoku_replay *replay = teacher->replay;
    float x_target = game->x_result;

    play_through(game, replay);
    for (int i = game->count - 1; i >= game->set_up; i--) {
        const struct gomoku_turn *turn = &game->turns[i];
        inarow_state_unplay(&replay->position, &replay->undo[i]);
        replay->position.side = turn->side;
        if (turn->lesson == LESSON_WON) {
            x_target = chance_for(turn->side, 1);
        } else if (turn->lesson == LESSON_FULL) {
            float x_chance = teach_position(teacher, turn->point, x_target, errors);
            errors->judged++;
            errors->squared_error += (x_chance - game->x_result) * (x_chance - game->x_result);
            x_target = teacher->lambda * x_target + (1 - teacher->lambda) * x_chance;
        }
    }
    teacher->kernels->settle(&teacher->student);
}
