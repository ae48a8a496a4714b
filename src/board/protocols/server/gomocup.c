#include "board/protocols/gomocup.h"
#include "base/clock.h"
#include "base/number.h"
#include "board/protocols/server/session.h"
#include "board/protocols/server/time_control.h"

/* Piskvork's own limit for a move, for a manager that gives only the time of the match. */
#define USUAL_TURN_NS (30 * NS_PER_SECOND)

/* The protocol tells stones apart by owner, so ours are kept as x until it is time to think. */
#define OWN SIDE_X
#define OPPONENT SIDE_O

struct gomocup {
    struct board_session *session;
    bool started, leaving;
    struct board_position board;
    int64_t rule;
    struct limits limits;
    int64_t turn_ns, match_ns; /* Negative until given. */
    struct board_game_clock clock;
    struct error err;
};

static bool consent(struct gomocup *gomocup)
{
    board_session_say(gomocup->session, "OK");
    return true;
}

static bool begin_game(struct gomocup *gomocup, int width, int height)
{
    struct board_position board;

    if (width < 1 || height < 1)
        return error_set(&gomocup->err, "there is no board of %dx%d", width, height);
    if (!board_position_start(&board, board_variant_of(&board_game_gomoku), width, height,
                              &gomocup->err))
        return false;
    if (gomocup->started)
        gomocup->clock = board_game_clock_start(MAX(gomocup->match_ns, 0), 0, 0);
    gomocup->board = board;
    gomocup->started = true;
    return consent(gomocup);
}

static bool start(struct gomocup *gomocup, struct span arguments)
{
    int size;

    if (!board_gomocup_parse_numbers(arguments, &size, 1))
        return error_set(&gomocup->err, "START takes a size, such as 15");
    return begin_game(gomocup, size, size);
}

static bool rectstart(struct gomocup *gomocup, struct span arguments)
{
    int sizes[2];

    if (!board_gomocup_parse_numbers(arguments, sizes, 2))
        return error_set(&gomocup->err, "RECTSTART takes a width and a height, such as 20,15");
    return begin_game(gomocup, sizes[0], sizes[1]);
}

static bool check_started(struct gomocup *gomocup)
{
    return gomocup->started || error_set(&gomocup->err, "there is no board before START");
}

static bool restart(struct gomocup *gomocup, struct span arguments)
{
    (void)arguments;
    return check_started(gomocup) &&
           begin_game(gomocup, gomocup->board.width, gomocup->board.height);
}

static bool is_taken(const struct board_position *board, int square)
{
    return board_position_cell(board, square_row(square), square_column(square)) != CELL_EMPTY;
}

static bool add_stone(struct board_position *board, enum side owner, int square, struct error *err)
{
    if (is_taken(board, square))
        return error_set(err, "%d,%d is taken", square_column(square), square_row(square));
    squares_add(&board->stones[owner], square);
    return true;
}

/* We are black unless the opponent has more stones. */
static bool position_now(struct gomocup *gomocup, struct board_position *position)
{
    const struct squares *stones = gomocup->board.stones;

    *position = gomocup->board;
    position->game = board_gomocup_game_of(gomocup->rule);
    if (position->game == NULL)
        return error_set(&gomocup->err, "only the rules 0, 1 and 4 are supported");
    position->turn =
        squares_count(&stones[OPPONENT]) > squares_count(&stones[OWN]) ? SIDE_O : SIDE_X;
    position->stones[position->turn] = stones[OWN];
    position->stones[side_other(position->turn)] = stones[OPPONENT];
    if (!board_position_judge(position, &gomocup->err))
        return false;
    if (position->outcome != OUTCOME_ONGOING)
        return error_set(&gomocup->err, "the game is over");
    return !board_position_must_pass(position) ||
           error_set(&gomocup->err, "every point is forbidden");
}

static int64_t allowed_ns(const struct gomocup *gomocup, const struct board_position *position)
{
    const int64_t share_ns = board_game_clock_share_ns(&gomocup->clock, position);

    if (gomocup->turn_ns >= 0)
        return MIN(share_ns, gomocup->turn_ns);
    return gomocup->clock.running ? MIN(share_ns, USUAL_TURN_NS) : INT64_MAX;
}

static bool make_move(struct gomocup *gomocup)
{
    const int64_t start_ns = clock_now_ns();
    struct board_position position;
    struct decision decision;

    if (!position_now(gomocup, &position))
        return false;
    gomocup->limits.time_ns = board_time_control_limit_ns(allowed_ns(gomocup, &position));
    if (!board_session_think(gomocup->session, &position, gomocup->limits, DETAIL_MOVE, &decision,
                             &gomocup->err))
        return false;

    const int square = decision.analysis.best;
    squares_add(&gomocup->board.stones[OWN], square);
    board_game_clock_charge(&gomocup->clock, clock_now_ns() - start_ns);
    board_session_say(gomocup->session, "%d,%d", square_column(square), square_row(square));
    return true;
}

static bool begin(struct gomocup *gomocup, struct span arguments)
{
    (void)arguments;
    return check_started(gomocup) && make_move(gomocup);
}

static bool parse_point(struct gomocup *gomocup, struct span text, int *square)
{
    return check_started(gomocup) &&
           board_gomocup_parse_point(&gomocup->board, text, square, &gomocup->err);
}

static bool turn(struct gomocup *gomocup, struct span arguments)
{
    int square;

    return parse_point(gomocup, arguments, &square) &&
           add_stone(&gomocup->board, OPPONENT, square, &gomocup->err) && make_move(gomocup);
}

static bool takeback(struct gomocup *gomocup, struct span arguments)
{
    int square;

    if (!parse_point(gomocup, arguments, &square))
        return false;
    if (!is_taken(&gomocup->board, square))
        return error_set(&gomocup->err, "%.*s is empty", SPAN_ARGS(arguments));
    squares_remove(&gomocup->board.stones[OWN], square);
    squares_remove(&gomocup->board.stones[OPPONENT], square);
    return consent(gomocup);
}

static bool add_listed_stone(struct board_position *board, struct span line, struct error *err)
{
    int fields[3], square;

    if (!board_gomocup_parse_numbers(line, fields, 3) ||
        (fields[2] != GOMOCUP_OWN && fields[2] != GOMOCUP_OPPONENT))
        return error_set(err, "'%.*s' is not a stone such as 7,7,1 or 7,8,2", SPAN_ARGS(line));
    return board_gomocup_square(board, fields[0], fields[1], &square, err) &&
           add_stone(board, fields[2] == GOMOCUP_OWN ? OWN : OPPONENT, square, err);
}

/* A bad list is read to its end, so that it gets one reply, and leaves the board as it was. */
static bool board(struct gomocup *gomocup, struct span arguments)
{
    struct board_position listed = gomocup->board;
    bool ok = check_started(gomocup);
    struct span line;

    (void)arguments;
    board_position_clear(&listed);
    while (board_session_read(gomocup->session, &line) && !span_is_any_case(line, "END")) {
        if (span_is_any_case(line, "DONE")) {
            if (ok)
                gomocup->board = listed;
            return ok && make_move(gomocup);
        }
        ok = ok && (line.len == 0 || add_listed_stone(&listed, line, &gomocup->err));
    }
    gomocup->leaving = true;
    return true;
}

static void set_number(struct gomocup *gomocup, struct span key, int64_t value)
{
    const int64_t ns = MIN(value, INT32_MAX) * NS_PER_MS;

    if (span_is_any_case(key, "timeout_turn")) {
        gomocup->turn_ns = ns;
    } else if (span_is_any_case(key, "timeout_match")) {
        gomocup->match_ns = ns;
        gomocup->clock = board_game_clock_start(ns, 0, 0);
    } else if (span_is_any_case(key, "time_left") && gomocup->match_ns != 0) {
        gomocup->clock = (struct board_game_clock){.running = true, .left_ns = ns};
    } else if (span_is_any_case(key, "max_memory")) {
        board_session_limit_memory(gomocup->session, (uint64_t)value);
    } else if (span_is_any_case(key, "max_depth")) {
        gomocup->limits.depth = (int)MIN(value, MOVE_LIST_MAX);
    } else if (span_is_any_case(key, "max_node")) {
        gomocup->limits.nodes = (uint64_t)value;
    } else if (span_is_any_case(key, "rule")) {
        gomocup->rule = value;
    }
}

/* The manager reads no reply to this, even to say that it is wrong. */
static bool info(struct gomocup *gomocup, struct span arguments)
{
    struct span key;
    int64_t value;

    if (span_next_word(&arguments, &key) && number_parse_int(span_trim(arguments), &value))
        set_number(gomocup, key, MAX(value, 0));
    return true;
}

static bool about(struct gomocup *gomocup, struct span arguments)
{
    (void)arguments;
    board_session_say(gomocup->session, "name=\"" ENGINE_NAME "\", version=\"" TESUJI_VERSION
                                        "\", author=\"the " ENGINE_NAME " project\"");
    return true;
}

static bool end(struct gomocup *gomocup, struct span arguments)
{
    (void)arguments;
    gomocup->leaving = true;
    return true;
}

static const struct {
    const char *name;
    bool (*run)(struct gomocup *gomocup, struct span arguments);
} commands[] = {
    {"START", start},       {"RECTSTART", rectstart}, {"RESTART", restart},
    {"BEGIN", begin},       {"TURN", turn},           {"BOARD", board},
    {"TAKEBACK", takeback}, {"INFO", info},           {"ABOUT", about},
    {"END", end},
};

static enum urgency urgency_of(struct span line)
{
    if (span_is_any_case(line, "STOP") || span_is_any_case(line, "YXSTOP"))
        return URGENCY_STOP;
    return span_is_any_case(line, "END") ? URGENCY_LEAVE : URGENCY_NONE;
}

static void answer(struct gomocup *gomocup, struct span line)
{
    struct span name;

    if (urgency_of(line) == URGENCY_STOP || !span_next_word(&line, &name))
        return;
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (span_is_any_case(name, commands[i].name)) {
            if (!commands[i].run(gomocup, span_trim(line)))
                board_session_say(gomocup->session, "ERROR %s", gomocup->err.text);
            return;
        }
    }
    board_session_say(gomocup->session, "UNKNOWN command %.*s", SPAN_ARGS(name));
}

static void serve(struct board_session *session)
{
    struct gomocup gomocup = {.session = session, .turn_ns = -1, .match_ns = -1};
    struct span line;

    while (!gomocup.leaving && board_session_read(session, &line))
        answer(&gomocup, line);
}

const struct service board_gomocup_service = {serve, urgency_of};
