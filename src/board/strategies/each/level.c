/* A weaker player errs as people do: it looks less far ahead, and some moves never occur to it.
 * It still plays the best of those that do, so its mistakes have a purpose. */
#include <stdlib.h>

#include "board/strategies/step.h"

enum { LEVEL_MAX = 10, USUAL_LEVEL = 5, NEAR_REACH = 2 };

struct level {
    int depth;
    double overlooks; /* The chance for each move. */
};

/* Levels 1 to 9, spaced by matches between neighbours; see tests/bench/pickers.sh. A game for discs
 * adds up many small losses, and on a wide board one missed threat is the end. */
static const struct level for_discs[LEVEL_MAX - 1] = {
    {1, 0.72},  {1, 0.54},  {1, 0.39},  {2, 0.27}, {2, 0.1},
    {3, 0.065}, {5, 0.033}, {7, 0.015}, {10, 0},
};
static const struct level for_wide_boards[LEVEL_MAX - 1] = {
    {1, 0.88}, {1, 0.83}, {1, 0.77}, {1, 0.7}, {1, 0.61}, {1, 0.5}, {1, 0.36}, {2, 0.16}, {4, 0.05},
};
static const struct level for_others[LEVEL_MAX - 1] = {
    {1, 0.88}, {1, 0.74}, {1, 0.57},  {1, 0.37},  {2, 0.36},
    {2, 0.18}, {4, 0.07}, {6, 0.018}, {8, 0.004},
};

static const struct level *levels_of(const struct board_game *game)
{
    if (game->counts != NULL)
        return for_discs;
    return game->starts_inward ? for_wide_boards : for_others;
}

static bool is_central(const struct board_position *position, int square)
{
    return abs(2 * square_row(square) + 1 - position->height) <= 2 &&
           abs(2 * square_column(square) + 1 - position->width) <= 2;
}

static bool is_near_a_stone(const struct board_position *position, int square)
{
    for (int down = -NEAR_REACH; down <= NEAR_REACH; down++)
        for (int right = -NEAR_REACH; right <= NEAR_REACH; right++)
            if (board_position_cell(position, square_row(square) + down,
                                    square_column(square) + right) <= CELL_O)
                return true;
    return false;
}

/* On a wide board, only the moves beside the play, which starts at the centre. */
static void list_plausible(const struct board_request *request, struct board_move_list *plausible)
{
    const struct board_move_list *choices = request->choices;
    bool (*const is_near_the_play)(const struct board_position *, int) =
        board_position_stone_count(request->position) == 0 ? is_central : is_near_a_stone;

    plausible->count = 0;
    for (int i = 0; i < choices->count && request->position->game->starts_inward; i++)
        if (choices->moves[i] != MOVE_PASS &&
            is_near_the_play(request->position, choices->moves[i]))
            board_move_list_add(plausible, choices->moves[i]);
    if (plausible->count == 0)
        board_move_list_copy(plausible, choices);
}

/* A move that ends the game, for either side, catches the eye. */
static bool is_glaring(const struct board_position *position, int move)
{
    struct board_position theirs = *position;

    theirs.turn = side_other(position->turn);
    return board_position_wins_at_once(position, move) ||
           (board_position_objection(&theirs, move) == NULL &&
            board_position_wins_at_once(&theirs, move));
}

static void notice(struct board_step *step, double overlooks, struct board_move_list *noticed)
{
    struct board_move_list plausible;

    list_plausible(&step->request, &plausible);
    for (noticed->count = 0; noticed->count == 0;) {
        for (int i = 0; i < plausible.count; i++) {
            const int move = plausible.moves[i];
            const double luck = random_real(step->random);

            if (luck >= overlooks || (luck >= overlooks * overlooks * overlooks &&
                                      is_glaring(step->request.position, move)))
                board_move_list_add(noticed, move);
        }
    }
}

static bool keep_best_noticed(struct board_step *step, struct error *err)
{
    const struct board_move_list *choices = step->request.choices;
    struct board_move_list noticed;
    int depth = 0;

    if (step->number < LEVEL_MAX) {
        const struct level *level = &levels_of(step->request.position->game)[step->number - 1];

        notice(step, level->overlooks, &noticed);
        step->request.choices = &noticed;
        depth = level->depth;
    }
    step->number = step->request.limits.depth > 0 ? MIN(depth, step->request.limits.depth) : depth;

    const bool ok = board_strategy_best.step(step, err);
    step->request.choices = choices;
    return ok;
}

const struct board_strategy board_strategy_level = {
    .name = "level",
    .number = {"a level", 1, LEVEL_MAX, USUAL_LEVEL},
    .searches = true,
    .step = keep_best_noticed,
};
