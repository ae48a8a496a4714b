/* The commands that the GUI Yixin-Board adds to the Gomocup protocol. */
#include "base/number.h"
#include "board/protocols/server/gomocup/brain.h"

static bool set_board(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    if (!board_brain_read_board(brain))
        return false;
    board_brain_take_turn(brain);
    return true;
}

/* Black's, whoever is to move. */
static bool show_forbidden(struct board_brain *brain, struct span arguments)
{
    struct board_position position;
    struct squares empty, open;
    char list[4 * BOARD_SIDE_MAX * BOARD_SIDE_MAX + 1], *end = list;

    (void)arguments;
    if (!board_brain_position(brain, &position))
        return false;
    position.turn = SIDE_X;
    board_position_empty_squares(&position, &empty);
    board_position_open_squares(&position, &open);
    for (int square = 0; square < SQUARE_LIMIT && position.outcome == OUTCOME_ONGOING; square++) {
        const int numbers[] = {square_column(square), square_row(square)};

        if (!squares_has(&empty, square) || squares_has(&open, square))
            continue;
        for (size_t i = 0; i < COUNT(numbers); i++) {
            *end++ = (char)('0' + numbers[i] / 10);
            *end++ = (char)('0' + numbers[i] % 10);
        }
    }
    *end = '\0';
    board_session_say(brain->session, "FORBID %s.", list);
    return true;
}

/* For a person to read, so in the GUI's own names; its columns are our rows. */
static void say_choice(struct board_brain *brain, int rank, int square, int score)
{
    board_session_say(brain->session, "MESSAGE (%d) %c%d %+d", rank, 'A' + square_row(square),
                      brain->board.width - square_column(square), score_for(brain->colour, score));
}

static bool list_best(struct board_brain *brain, struct span arguments)
{
    struct decision decision;
    uint64_t wanted;

    if (!number_parse_uint(arguments, &wanted) || wanted == 0)
        return error_set(&brain->err, "YXNBEST takes a number of moves, such as 3");
    if (!board_brain_think(brain, wanted > 1 ? DETAIL_SCORES : DETAIL_MOVE, &decision))
        return false;

    const int best = decision.analysis.best;
    int rank = 1;
    say_choice(brain, rank, best, decision.analysis.score);
    for (int i = 0; (uint64_t)rank < wanted && i < decision.ranked.count; i++)
        if (decision.ranked.moves[i] != best)
            say_choice(brain, ++rank, decision.ranked.moves[i], decision.scores[i]);
    board_brain_play(brain, best);
    return true;
}

static bool ignore(struct board_brain *brain, struct span arguments)
{
    (void)brain;
    (void)arguments;
    return true;
}

/* There is no database, so nothing is found in it. */
static bool ignore_list(struct board_brain *brain, struct span line)
{
    while (board_session_read(brain->session, &line) && !span_is_any_case(line, "END"))
        if (span_is_any_case(line, "DONE"))
            return true;
    brain->leaving = true;
    return true;
}

/* The GUI sends those that are ignored unasked, and waits for no reply. No search of ours depends
 * on an earlier one, so there is no hash table to clear. */
const struct board_brain_command board_yixin_commands[] = {
    {"YXBOARD", set_board},
    {"YXSHOWFORBID", show_forbidden},
    {"YXNBEST", list_best},
    {"YXHASHCLEAR", ignore},
    {"YXSHOWINFO", ignore},
    {"YXBLOCKRESET", ignore},
    {"YXBLOCKPATHRESET", ignore},
    {"YXQUERYDATABASEALL", ignore_list},
    {NULL, NULL},
};
