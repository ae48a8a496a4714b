#include "base/clock.h"
#include "base/number.h"
#include "board/protocols/server/gomocup/brain.h"

static bool consent(struct board_brain *brain)
{
    board_session_say(brain->session, "OK");
    return true;
}

/* Yixin-Board starts afresh before each question, after it has told the time left. */
static bool begin_game(struct board_brain *brain, int width, int height)
{
    struct board_position board;

    if (width < 1 || height < 1)
        return error_set(&brain->err, "there is no board of %dx%d", width, height);
    if (!board_position_start(&board, board_variant_of(&board_game_gomoku), width, height,
                              &brain->err))
        return false;
    if (brain->started && !brain->speaks_yixin)
        brain->clock = board_game_clock_start(MAX(brain->match_ns, 0), 0, 0);
    brain->board = board;
    brain->started = true;
    return consent(brain);
}

/* Yixin-Board gives a width and a height. Its points have the row first, so we hold its board
 * reflected in the diagonal. */
static bool start(struct board_brain *brain, struct span arguments)
{
    struct span first;
    int width, height;

    if (board_gomocup_parse_numbers(arguments, &width, 1))
        return begin_game(brain, width, width);
    if (!span_next_word(&arguments, &first) || !board_gomocup_parse_numbers(first, &width, 1) ||
        !board_gomocup_parse_numbers(arguments, &height, 1))
        return error_set(&brain->err, "START takes a size, such as 15");
    brain->speaks_yixin = true;

    const int across = height, down = width;
    return begin_game(brain, across, down);
}

static bool rectstart(struct board_brain *brain, struct span arguments)
{
    int sizes[2];

    if (!board_gomocup_parse_numbers(arguments, sizes, 2))
        return error_set(&brain->err, "RECTSTART takes a width and a height, such as 20,15");
    return begin_game(brain, sizes[0], sizes[1]);
}

static bool restart(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    return board_brain_check_started(brain) &&
           begin_game(brain, brain->board.width, brain->board.height);
}

static bool make_move(struct board_brain *brain)
{
    struct decision decision;

    if (!board_brain_think(brain, DETAIL_MOVE, &decision))
        return false;
    board_brain_play(brain, decision.analysis.best);
    return true;
}

static bool begin(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    return make_move(brain);
}

static bool parse_point(struct board_brain *brain, struct span text, int *square)
{
    return board_brain_check_started(brain) &&
           board_gomocup_parse_point(&brain->board, text, square, &brain->err);
}

static bool turn(struct board_brain *brain, struct span arguments)
{
    int square;

    return parse_point(brain, arguments, &square) &&
           board_brain_add_stone(&brain->board, BRAIN_OPPONENT, square, &brain->err) &&
           make_move(brain);
}

static bool board(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    return board_brain_read_board(brain) && make_move(brain);
}

static bool takeback(struct board_brain *brain, struct span arguments)
{
    int square;

    if (!parse_point(brain, arguments, &square))
        return false;
    if (board_position_cell(&brain->board, square_row(square), square_column(square)) == CELL_EMPTY)
        return error_set(&brain->err, "%.*s is empty", SPAN_ARGS(arguments));
    squares_remove(&brain->board.stones[BRAIN_OWN], square);
    squares_remove(&brain->board.stones[BRAIN_OPPONENT], square);
    return consent(brain);
}

static void set_number(struct board_brain *brain, struct span key, int64_t value)
{
    const int64_t ns = MIN(value, INT32_MAX) * NS_PER_MS;

    if (span_is_any_case(key, "timeout_turn")) {
        brain->turn_ns = ns;
    } else if (span_is_any_case(key, "timeout_match")) {
        brain->match_ns = ns;
        brain->clock = board_game_clock_start(ns, 0, 0);
    } else if (span_is_any_case(key, "time_left") && brain->match_ns != 0) {
        brain->clock = (struct board_game_clock){.running = true, .left_ns = ns};
    } else if (span_is_any_case(key, "max_memory")) {
        board_session_limit_table(brain->session, ((uint64_t)value + 1) / 2);
    } else if (span_is_any_case(key, "hash_size")) {
        board_session_limit_table(brain->session, (uint64_t)MIN(value, INT32_MAX) << 10);
    } else if (span_is_any_case(key, "max_depth")) {
        brain->limits.depth = (int)MIN(value, MOVE_LIST_MAX);
    } else if (span_is_any_case(key, "max_node")) {
        brain->limits.nodes = (uint64_t)value;
    } else if (span_is_any_case(key, "rule")) {
        brain->rule = value;
    }
}

/* The manager reads no reply to this, even to say that it is wrong. */
static bool info(struct board_brain *brain, struct span arguments)
{
    struct span key;
    int64_t value;

    if (span_next_word(&arguments, &key) && number_parse_int(span_trim(arguments), &value))
        set_number(brain, key, MAX(value, 0));
    return true;
}

static bool about(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    board_session_say(brain->session, "name=\"" ENGINE_NAME "\", version=\"" TESUJI_VERSION
                                      "\", author=\"the " ENGINE_NAME " project\"");
    return true;
}

static bool end(struct board_brain *brain, struct span arguments)
{
    (void)arguments;
    brain->leaving = true;
    return true;
}

static const struct board_brain_command standard_commands[] = {
    {"START", start},       {"RECTSTART", rectstart},
    {"RESTART", restart},   {"BEGIN", begin},
    {"TURN", turn},         {"BOARD", board},
    {"TAKEBACK", takeback}, {"INFO", info},
    {"ABOUT", about},       {"END", end},
    {NULL, NULL},
};

static const struct board_brain_command *find_command(struct span name)
{
    static const struct board_brain_command *const tables[] = {
        standard_commands, board_swap2_commands, board_yixin_commands};

    for (size_t i = 0; i < COUNT(tables); i++)
        for (const struct board_brain_command *row = tables[i]; row->name != NULL; row++)
            if (span_is_any_case(name, row->name))
                return row;
    return NULL;
}

static enum urgency urgency_of(struct span line)
{
    if (span_is_any_case(line, "STOP") || span_is_any_case(line, "YXSTOP"))
        return URGENCY_STOP;
    return span_is_any_case(line, "END") ? URGENCY_LEAVE : URGENCY_NONE;
}

static void answer(struct board_brain *brain, struct span line)
{
    struct span name;

    if (urgency_of(line) == URGENCY_STOP || !span_next_word(&line, &name))
        return;
    brain->speaks_yixin |= span_is_any_case((struct span){name.text, MIN(name.len, 2)}, "YX");

    const struct board_brain_command *command = find_command(name);
    if (command == NULL)
        board_session_say(brain->session, "UNKNOWN command %.*s", SPAN_ARGS(name));
    else if (!command->run(brain, span_trim(line)) && !brain->leaving)
        board_session_say(brain->session, "ERROR %s", brain->err.text);
}

static void serve(struct board_session *session)
{
    struct board_brain brain = {.session = session, .turn_ns = -1, .match_ns = -1};
    struct span line;

    while (!brain.leaving && board_session_read(session, &line))
        answer(&brain, line);
}

const struct service board_gomocup_service = {serve, urgency_of};
