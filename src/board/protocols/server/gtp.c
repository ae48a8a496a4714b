#include <stdio.h>

#include "base/clock.h"
#include "base/number.h"
#include "board/formats/foreign/obf.h"
#include "board/games/game.h"
#include "board/games/othello.h"
#include "board/protocols/gtp.h"
#include "board/protocols/server/session.h"
#include "board/protocols/server/time_control.h"

/* More than the plies of any game. Only passes after its end can push out an old position. */
enum { UNDO_MAX = 256 };

struct gtp {
    struct board_session *session;
    struct board_position position;
    struct board_position earlier[UNDO_MAX]; /* A ring. */
    unsigned newest, undoable;
    struct board_game_clock fresh_clock, clocks[2];
    bool leaving;

    /* The command in hand. */
    struct span id, arguments;
    struct error err;
};

/* Says the first line of a success. */
static bool reply(struct gtp *gtp, const char *text)
{
    board_session_say(gtp->session, "=%.*s %s", SPAN_ARGS(gtp->id), text);
    return true;
}

static bool take_word(struct gtp *gtp, struct span *word)
{
    return span_next_word(&gtp->arguments, word) || error_set(&gtp->err, "syntax error");
}

static bool take_number(struct gtp *gtp, int *number)
{
    struct span word;
    uint64_t value;

    if (!take_word(gtp, &word) || !number_parse_uint(word, &value) || value > INT32_MAX)
        return error_set(&gtp->err, "syntax error");
    *number = (int)value;
    return true;
}

static bool take_colour(struct gtp *gtp, enum side *side)
{
    struct span word;
    return (take_word(gtp, &word) && board_side_parse(word, side)) ||
           error_set(&gtp->err, "syntax error");
}

static bool take_nothing(struct gtp *gtp)
{
    return span_trim(gtp->arguments).len == 0 || error_set(&gtp->err, "syntax error");
}

static void begin_game(struct gtp *gtp, const struct board_position *start)
{
    gtp->position = *start;
    gtp->undoable = 0;
    gtp->clocks[SIDE_X] = gtp->clocks[SIDE_O] = gtp->fresh_clock;
}

static bool begin_usual_game(struct gtp *gtp, int size)
{
    struct board_position start;

    if (!board_position_start(&start, board_variant_of(&board_game_othello), size, size, &gtp->err))
        return error_set(&gtp->err, "unacceptable size");
    begin_game(gtp, &start);
    return true;
}

static void advance(struct gtp *gtp, const struct board_position *next)
{
    gtp->newest = (gtp->newest + 1) % UNDO_MAX;
    gtp->earlier[gtp->newest] = gtp->position;
    gtp->undoable = MIN(gtp->undoable + 1, UNDO_MAX);
    gtp->position = *next;
}

/* Whether `side` can only pass, whoever is to move. */
static bool is_stuck(struct board_position position, enum side side)
{
    position.turn = side;
    return position.outcome != OUTCOME_ONGOING || board_position_must_pass(&position);
}

/* Controllers differ on whether a pass is sent, so one that is due is made. */
static bool give_turn(struct board_position *position, enum side side)
{
    if (position->turn != side && board_position_must_pass(position))
        board_position_play(position, MOVE_PASS);
    return position->turn == side;
}

/* A pass out of turn, or after the end, changes nothing. */
static bool play_for(struct board_position *position, enum side side, int move)
{
    if (move == MOVE_PASS && !is_stuck(*position, side))
        return false;
    if (move == MOVE_PASS && (position->turn != side || position->outcome != OUTCOME_ONGOING))
        return true;
    if (!give_turn(position, side) || board_position_objection(position, move) != NULL)
        return false;
    board_position_play(position, move);
    return true;
}

static bool play(struct gtp *gtp)
{
    struct board_position next = gtp->position;
    struct span vertex;
    enum side side;
    int move;

    if (!take_colour(gtp, &side) || !take_word(gtp, &vertex) || !take_nothing(gtp))
        return false;
    if (!board_move_parse(&next, vertex, &move, &gtp->err))
        return error_set(&gtp->err, "syntax error");
    if (!play_for(&next, side, move))
        return error_set(&gtp->err, "illegal move");
    advance(gtp, &next);
    return reply(gtp, "");
}

/* Reads the colour, and replies with its move. */
static bool suggest(struct gtp *gtp, enum side *side, int *move)
{
    struct board_position position = gtp->position;
    struct decision decision;

    if (!take_colour(gtp, side) || !take_nothing(gtp))
        return false;
    *move = MOVE_PASS;
    if (is_stuck(position, *side))
        return reply(gtp, "pass");
    if (!give_turn(&position, *side))
        return error_set(&gtp->err, "it is the other side's turn");

    const int64_t limit_ns =
        board_time_control_limit_ns(board_game_clock_share_ns(&gtp->clocks[*side], &position));
    if (!board_session_think(gtp->session, &position, (struct limits){.time_ns = limit_ns},
                             DETAIL_MOVE, &decision, &gtp->err))
        return false;
    *move = decision.analysis.best;
    return reply(gtp, board_obf_move_name(&position, *move).text);
}

static bool genmove(struct gtp *gtp)
{
    const int64_t start_ns = clock_now_ns();
    struct board_position next = gtp->position;
    enum side side;
    int move;

    if (!suggest(gtp, &side, &move))
        return false;
    board_game_clock_charge(&gtp->clocks[side], clock_now_ns() - start_ns);
    play_for(&next, side, move);
    advance(gtp, &next);
    return true;
}

static bool reg_genmove(struct gtp *gtp)
{
    enum side side;
    int move;

    return suggest(gtp, &side, &move);
}

static bool undo(struct gtp *gtp)
{
    if (gtp->undoable == 0)
        return error_set(&gtp->err, "cannot undo");
    gtp->position = gtp->earlier[gtp->newest];
    gtp->newest = (gtp->newest + UNDO_MAX - 1) % UNDO_MAX;
    gtp->undoable--;
    return reply(gtp, "");
}

static bool boardsize(struct gtp *gtp)
{
    int size;

    if (!take_number(gtp, &size) || !take_nothing(gtp))
        return false;
    if (size == 0)
        return error_set(&gtp->err, "unacceptable size");
    return begin_usual_game(gtp, size) && reply(gtp, "");
}

static bool clear_board(struct gtp *gtp)
{
    return begin_usual_game(gtp, gtp->position.width) && reply(gtp, "");
}

static bool setup_board(struct gtp *gtp)
{
    struct board_position start;

    if (!board_obf_parse_board(&start, gtp->arguments, &(struct hints){0}, &gtp->err))
        return false;
    begin_game(gtp, &start);
    return reply(gtp, "");
}

/* Controllers send this to every engine, whatever the game. */
static bool komi(struct gtp *gtp)
{
    double points;

    if (!number_parse_real(span_trim(gtp->arguments), &points))
        return error_set(&gtp->err, "syntax error");
    return reply(gtp, "");
}

static bool time_settings(struct gtp *gtp)
{
    int main_seconds, period_seconds, moves;

    if (!take_number(gtp, &main_seconds) || !take_number(gtp, &period_seconds) ||
        !take_number(gtp, &moves) || !take_nothing(gtp))
        return false;
    gtp->clocks[SIDE_X] = gtp->clocks[SIDE_O] = gtp->fresh_clock =
        board_game_clock_start(main_seconds * NS_PER_SECOND, period_seconds * NS_PER_SECOND, moves);
    return reply(gtp, "");
}

static bool time_left(struct gtp *gtp)
{
    enum side side;
    int seconds, moves;

    if (!take_colour(gtp, &side) || !take_number(gtp, &seconds) || !take_number(gtp, &moves) ||
        !take_nothing(gtp))
        return false;
    gtp->clocks[side].running = true;
    gtp->clocks[side].left_ns = seconds * NS_PER_SECOND;
    gtp->clocks[side].moves_due = moves;
    return reply(gtp, "");
}

static bool final_score(struct gtp *gtp)
{
    const struct disc_counts discs = othello_counts(&gtp->position);
    const int lead = discs.x - discs.o;
    char score[NUMBER_DIGITS_MAX];

    if (gtp->position.outcome == OUTCOME_ONGOING)
        return error_set(&gtp->err, "cannot score");
    snprintf(score, sizeof score, "%c+%d", lead > 0 ? 'B' : 'W', MAX(lead, -lead));
    return reply(gtp, lead == 0 ? "0" : score);
}

static bool showboard(struct gtp *gtp)
{
    const struct board_position *position = &gtp->position;

    reply(gtp, "");
    board_session_say(gtp->session, " %.*s", 2 * position->width, " A B C D E F G H");
    for (int row = 0; row < position->height; row++) {
        char cells[2 * BOARD_SIDE_MAX + 1] = "", *end = cells;

        for (int column = 0; column < position->width; column++) {
            *end++ = ' ';
            *end++ = "XO."[board_position_cell(position, row, column)];
        }
        board_session_say(gtp->session, "%d%s", row + 1, cells);
    }
    return true;
}

static bool set_game(struct gtp *gtp)
{
    const struct span name = span_trim(gtp->arguments);

    if (!span_is_any_case(name, "Othello") && !span_is_any_case(name, "Reversi"))
        return error_set(&gtp->err, "unsupported game");
    return reply(gtp, "");
}

static bool quit(struct gtp *gtp)
{
    gtp->leaving = true;
    return reply(gtp, "");
}

static bool known_command(struct gtp *gtp);
static bool list_commands(struct gtp *gtp);

static const struct command {
    const char *name;
    bool (*run)(struct gtp *gtp);
    const char *reply; /* Where there is nothing to run. */
} commands[] = {
    {"protocol_version", .reply = "2"},
    {"name", .reply = ENGINE_NAME},
    {"version", .reply = TESUJI_VERSION},
    {"known_command", .run = known_command},
    {"list_commands", .run = list_commands},
    {"quit", .run = quit},
    {"boardsize", .run = boardsize},
    {"clear_board", .run = clear_board},
    {"komi", .run = komi},
    {"play", .run = play},
    {"genmove", .run = genmove},
    {"reg_genmove", .run = reg_genmove},
    {"undo", .run = undo},
    {"time_settings", .run = time_settings},
    {"time_left", .run = time_left},
    {"final_score", .run = final_score},
    {"showboard", .run = showboard},
    {"set_game", .run = set_game},
    {"list_games", .reply = "Othello"},
    {"gogui-interrupt", .reply = ""},
    {GTP_SETUP_COMMAND, .run = setup_board},
};

static const struct command *find_command(struct span name)
{
    for (size_t i = 0; i < COUNT(commands); i++)
        if (span_is(name, commands[i].name))
            return &commands[i];
    return NULL;
}

static bool known_command(struct gtp *gtp)
{
    struct span name;
    return take_word(gtp, &name) && reply(gtp, find_command(name) != NULL ? "true" : "false");
}

static bool list_commands(struct gtp *gtp)
{
    reply(gtp, commands[0].name);
    for (size_t i = 1; i < COUNT(commands); i++)
        board_session_say(gtp->session, "%s", commands[i].name);
    return true;
}

static bool obey(struct gtp *gtp, struct span name)
{
    const struct command *command = find_command(name);

    if (command == NULL)
        return error_set(&gtp->err, "unknown command");
    return command->run != NULL ? command->run(gtp) : reply(gtp, command->reply);
}

static void answer(struct gtp *gtp, struct span line)
{
    struct span name, comment;
    uint64_t id;

    span_split(line, '#', &gtp->arguments, &comment);
    if (!span_next_word(&gtp->arguments, &name))
        return;
    gtp->id = span_of("");
    if (number_parse_uint(name, &id)) {
        gtp->id = name;
        span_next_word(&gtp->arguments, &name);
    }
    if (!obey(gtp, name))
        board_session_say(gtp->session, "?%.*s %s", SPAN_ARGS(gtp->id), gtp->err.text);
    board_session_say(gtp->session, "%s", "");
}

static void serve(struct board_session *session)
{
    struct gtp gtp = {.session = session};
    struct span line;

    begin_usual_game(&gtp, board_game_othello.usual_width);
    while (!gtp.leaving && board_session_read(session, &line))
        answer(&gtp, line);
}

/* GoGui's extension. Commands may be sent ahead in GTP, so `quit` waits its turn. */
static enum urgency urgency_of(struct span line)
{
    return span_is(line, "# interrupt") ? URGENCY_STOP : URGENCY_NONE;
}

const struct service board_gtp_service = {serve, urgency_of};
