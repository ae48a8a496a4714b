#include "board/protocols/server/gomocup/brain.h"

#include "base/clock.h"

/* Piskvork's own limit for a move, for a manager that gives only the time of the match. */
#define USUAL_TURN_NS (30 * NS_PER_SECOND)

/* Elsewhere this number asks for a continuous game. */
enum { YIXIN_RENJU = 2 };

bool board_brain_check_started(struct board_brain *brain)
{
    return brain->started || error_set(&brain->err, "there is no board before START");
}

bool board_brain_add_stone(struct board_position *board, enum side owner, int square,
                           struct error *err)
{
    if (board_position_cell(board, square_row(square), square_column(square)) != CELL_EMPTY)
        return error_set(err, "%d,%d is taken", square_column(square), square_row(square));
    squares_add(&board->stones[owner], square);
    return true;
}

bool board_brain_read_stones(struct board_brain *brain,
                             bool (*add)(struct board_position *board, struct span line,
                                         struct error *err))
{
    struct board_position listed = brain->board;
    bool ok = board_brain_check_started(brain);
    struct span line;

    board_position_clear(&listed);
    while (board_session_read(brain->session, &line) && !span_is_any_case(line, "END")) {
        if (span_is_any_case(line, "DONE")) {
            if (ok)
                brain->board = listed;
            return ok;
        }
        ok = ok && (line.len == 0 || add(&listed, line, &brain->err));
    }
    brain->leaving = true;
    return false;
}

static bool add_owned_stone(struct board_position *board, struct span line, struct error *err)
{
    int fields[3], square;

    if (!board_gomocup_parse_numbers(line, fields, 3) ||
        (fields[2] != GOMOCUP_OWN && fields[2] != GOMOCUP_OPPONENT))
        return error_set(err, "'%.*s' is not a stone such as 7,7,1 or 7,8,2", SPAN_ARGS(line));
    return board_gomocup_square(board, fields[0], fields[1], &square, err) &&
           board_brain_add_stone(board, fields[2] == GOMOCUP_OWN ? BRAIN_OWN : BRAIN_OPPONENT,
                                 square, err);
}

bool board_brain_read_board(struct board_brain *brain)
{
    return board_brain_read_stones(brain, add_owned_stone);
}

void board_brain_take_turn(struct board_brain *brain)
{
    const struct squares *stones = brain->board.stones;

    brain->colour = squares_count(&stones[BRAIN_OPPONENT]) > squares_count(&stones[BRAIN_OWN])
                        ? SIDE_O
                        : SIDE_X;
}

bool board_brain_position(struct board_brain *brain, struct board_position *position)
{
    if (!board_brain_check_started(brain))
        return false;
    *position = brain->board;
    position->game = board_gomocup_game_of(
        brain->speaks_yixin && brain->rule == YIXIN_RENJU ? GOMOCUP_RENJU : brain->rule);
    if (position->game == NULL)
        return error_set(&brain->err, "only the rules 0, 1 and 4 are supported");
    position->turn = brain->colour;
    position->stones[brain->colour] = brain->board.stones[BRAIN_OWN];
    position->stones[side_other(brain->colour)] = brain->board.stones[BRAIN_OPPONENT];
    return board_position_judge(position, &brain->err);
}

static int64_t allowed_ns(const struct board_brain *brain, const struct board_position *position)
{
    const int64_t share_ns = board_game_clock_share_ns(&brain->clock, position);

    if (brain->turn_ns >= 0)
        return MIN(share_ns, brain->turn_ns);
    return brain->clock.running ? MIN(share_ns, USUAL_TURN_NS) : INT64_MAX;
}

struct limits board_brain_limits(const struct board_brain *brain,
                                 const struct board_position *position)
{
    struct limits limits = brain->limits;

    limits.time_ns = board_time_control_limit_ns(allowed_ns(brain, position));
    return limits;
}

bool board_brain_search(struct board_brain *brain, const struct board_position *position,
                        struct limits limits, enum detail detail, struct decision *decision)
{
    const int64_t start_ns = clock_now_ns();

    if (!board_session_think(brain->session, position, limits, detail, decision, &brain->err))
        return false;
    board_game_clock_charge(&brain->clock, clock_now_ns() - start_ns);
    return true;
}

bool board_brain_think(struct board_brain *brain, enum detail detail, struct decision *decision)
{
    struct board_position position;

    board_brain_take_turn(brain);
    if (!board_brain_position(brain, &position))
        return false;
    if (position.outcome != OUTCOME_ONGOING)
        return error_set(&brain->err, "the game is over");
    if (board_position_must_pass(&position))
        return error_set(&brain->err, "every point is forbidden");
    return board_brain_search(brain, &position, board_brain_limits(brain, &position), detail,
                              decision);
}

void board_brain_play(struct board_brain *brain, int square)
{
    squares_add(&brain->board.stones[BRAIN_OWN], square);
    board_session_say(brain->session, "%d,%d", square_column(square), square_row(square));
}
