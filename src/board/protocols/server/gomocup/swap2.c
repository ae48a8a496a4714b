/* The Swap2 opening: one player puts down three stones, and the other takes a colour or adds two
 * more and leaves the choice to the first. Gomocup and Yixin-Board each have their words for it. */
#include <limits.h>
#include <stdlib.h>

#include "board/protocols/server/gomocup/brain.h"

enum { OPENING_STONES = 3, LONG_OPENING_STONES = 5 };

/* The openings that are tried, the search of each, and the side of the square that holds one. */
enum { CANDIDATES = 24, CANDIDATE_NODES_MAX = 5000, SPREAD = 5 };

struct opening {
    int squares[OPENING_STONES]; /* Black, white, black. */
};

/* Close together, anywhere on the board: near an edge, black's extra stone counts for less. */
static struct opening random_opening(struct board_position *position, struct random *random)
{
    const int top = (int)random_below(random, (uint64_t)position->height - SPREAD + 1);
    const int left = (int)random_below(random, (uint64_t)position->width - SPREAD + 1);
    int squares[SPREAD * SPREAD];
    struct opening opening;

    for (int i = 0; i < SPREAD * SPREAD; i++)
        squares[i] = square_at(top + i / SPREAD, left + i % SPREAD);
    random_shuffle(random, squares, COUNT(squares), sizeof *squares);
    for (int i = 0; i < OPENING_STONES; i++)
        opening.squares[i] = board_position_play(position, squares[i]).move;
    return opening;
}

/* The opponent will take the better side, so we offer the most even of several openings. */
static bool propose(struct board_brain *brain, struct opening *chosen)
{
    struct board_position empty;
    struct decision decision;
    int least_lead = INT_MAX;

    board_position_clear(&brain->board);
    board_brain_take_turn(brain);
    if (!board_brain_position(brain, &empty))
        return false;

    struct limits limits = board_brain_limits(brain, &empty);
    limits.time_ns = (limits.time_ns + CANDIDATES - 1) / CANDIDATES;
    if (limits.nodes == 0 || limits.nodes > CANDIDATE_NODES_MAX)
        limits.nodes = CANDIDATE_NODES_MAX;
    for (int i = 0; i < CANDIDATES; i++) {
        struct board_position position = empty;
        const struct opening opening = random_opening(&position, &brain->session->random);

        if (!board_brain_search(brain, &position, limits, DETAIL_MOVE, &decision))
            return false;
        if (i == 0 || abs(decision.analysis.score) < least_lead) {
            least_lead = abs(decision.analysis.score);
            *chosen = opening;
        }
        if (brain->session->interrupted)
            break;
    }
    for (int i = 0; i < OPENING_STONES; i++)
        squares_add(&brain->board.stones[i % 2 == 0 ? BRAIN_OWN : BRAIN_OPPONENT],
                    chosen->squares[i]);
    return true;
}

/* The black stones come as the opponent's. Gives white's next move, or MOVE_NONE to take black. */
static bool choose_colour(struct board_brain *brain, int *move)
{
    struct squares *stones = brain->board.stones;
    const int count = board_position_stone_count(&brain->board);
    struct decision decision;

    if ((count != OPENING_STONES && count != LONG_OPENING_STONES) ||
        squares_count(&stones[BRAIN_OWN]) != count / 2)
        return error_set(&brain->err, "Swap2 chooses a colour after 3 or 5 stones, black first");
    if (!board_brain_think(brain, DETAIL_MOVE, &decision))
        return false;
    *move = decision.analysis.best;
    if (decision.analysis.score > 0) {
        const struct squares white = stones[BRAIN_OWN];

        stones[BRAIN_OWN] = stones[BRAIN_OPPONENT];
        stones[BRAIN_OPPONENT] = white;
        brain->colour = SIDE_X;
        *move = MOVE_NONE;
    }
    return true;
}

static bool add_next_stone(struct board_position *board, struct span line, struct error *err)
{
    const bool is_black = board_position_stone_count(board) % 2 == 0;
    int square;

    return board_gomocup_parse_point(board, line, &square, err) &&
           board_brain_add_stone(board, is_black ? BRAIN_OPPONENT : BRAIN_OWN, square, err);
}

static bool say_opening(struct board_brain *brain)
{
    struct opening opening;
    const int *at = opening.squares;

    if (!propose(brain, &opening))
        return false;
    board_session_say(brain->session, "%d,%d %d,%d %d,%d", square_column(at[0]), square_row(at[0]),
                      square_column(at[1]), square_row(at[1]), square_column(at[2]),
                      square_row(at[2]));
    return true;
}

static bool swap2board(struct board_brain *brain, struct span arguments)
{
    const struct board_position before = brain->board;
    int move;

    (void)arguments;
    if (!board_brain_read_stones(brain, add_next_stone))
        return false;
    if (board_position_stone_count(&brain->board) == 0)
        return say_opening(brain);
    if (!choose_colour(brain, &move)) {
        brain->board = before;
        return false;
    }
    if (move == MOVE_NONE)
        board_session_say(brain->session, "SWAP");
    else
        board_brain_play(brain, move);
    return true;
}

static bool yixin_open(struct board_brain *brain, struct span arguments)
{
    struct opening opening;

    (void)arguments;
    if (!propose(brain, &opening))
        return false;
    for (int i = 0; i < OPENING_STONES; i++)
        board_session_say(brain->session, "MESSAGE SWAP2 MOVE%d %d %d", i + 1,
                          square_column(opening.squares[i]), square_row(opening.squares[i]));
    return true;
}

/* If we stay white, Yixin-Board asks for the move afterwards. */
static bool yixin_choose(struct board_brain *brain, struct span arguments)
{
    const bool is_first_choice = board_position_stone_count(&brain->board) == OPENING_STONES;
    int move;

    (void)arguments;
    if (!choose_colour(brain, &move))
        return false;
    board_session_say(brain->session, "MESSAGE SWAP2 %s %s", is_first_choice ? "SWAP1" : "SWAP2",
                      move == MOVE_NONE ? "YES" : "NO");
    return true;
}

const struct board_brain_command board_swap2_commands[] = {
    {"SWAP2BOARD", swap2board},
    {"YXSWAP2STEP1", yixin_open},
    {"YXSWAP2STEP2", yixin_choose},
    {"YXSWAP2STEP3", yixin_choose},
    {NULL, NULL},
};
