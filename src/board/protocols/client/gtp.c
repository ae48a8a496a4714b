#include <inttypes.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/protocols/client/client.h"
#include "board/protocols/gtp.h"

enum { SQUARES_MAX = 64 };

static const char *colour(enum side side)
{
    return side == SIDE_X ? "black" : "white";
}

/* Skips a banner, and the later lines of the reply before. */
static bool receive(struct board_remote *remote, struct board_gtp_reply *reply, struct error *err)
{
    struct span line;

    while (board_remote_receive(remote, &line, err))
        if (board_gtp_parse_reply(line, reply))
            return true;
    return false;
}

/* For commands that an engine is free not to know. */
static bool receive_any(struct board_remote *remote, struct error *err)
{
    struct board_gtp_reply reply;
    return receive(remote, &reply, err);
}

static bool receive_consent(struct board_remote *remote, const char *what, struct error *err)
{
    struct board_gtp_reply reply;

    return receive(remote, &reply, err) &&
           (reply.success || error_set(err, "%s refuses %s: %.*s", remote->settings.argv[0], what,
                                       SPAN_ARGS(reply.text)));
}

static bool greet(struct board_remote *remote, struct error *err)
{
    const int64_t time_ns = remote->settings.limits.time_ns;

    board_remote_send(remote, "set_game Othello");
    if (!receive_any(remote, err))
        return false;
    if (time_ns == 0)
        return true;
    board_remote_send(remote, "time_settings 0 %" PRId64 " 1", MAX(time_ns / NS_PER_SECOND, 1));
    return receive_any(remote, err);
}

static bool set_up(struct board_remote *remote, const char *line, struct error *err)
{
    if (span_trim(span_of(line)).len == 0)
        return true;
    board_remote_send_text(remote, span_of(line));
    if (receive_consent(remote, line, err))
        return true;
    remote->broken = true;
    return false;
}

/* Some engines want to hear of a pass, and others call it an error and infer it. */
static bool tell_move(struct board_remote *remote, const struct board_position *position,
                      enum side side, int move, struct error *err)
{
    const struct board_move_name name = board_move_name(position, move);

    board_remote_send(remote, "play %s %s", colour(side), name.text);
    return move == MOVE_PASS ? receive_any(remote, err) : receive_consent(remote, name.text, err);
}

static bool tell_squares(struct board_remote *remote, const struct board_position *position,
                         struct error *err)
{
    char squares[SQUARES_MAX + 1] = "";
    struct board_gtp_reply reply;

    for (int i = 0; i < position->width * position->height; i++)
        squares[i] = "XO-"[board_position_cell(position, i / position->width, i % position->width)];
    board_remote_send(remote, GTP_SETUP_COMMAND " %s %c", squares, "XO"[position->turn]);
    return receive(remote, &reply, err) &&
           (reply.success ||
            error_set(err,
                      "GTP needs the moves from the usual start (the history in a moves= note), "
                      "as %s refuses " GTP_SETUP_COMMAND ": %.*s",
                      remote->settings.argv[0], SPAN_ARGS(reply.text)));
}

static bool tell_game(struct board_remote *remote, const struct board_record *record,
                      struct error *err)
{
    const struct board_position *position = &record->position;
    enum side side = SIDE_X;

    board_remote_send(remote, "boardsize %d", position->width);
    if (!receive_consent(remote, "a board of this size", err))
        return false;
    board_remote_send(remote, "clear_board");
    if (!receive_consent(remote, "clear_board", err))
        return false;
    if (!record->has_history || record->start.turn != SIDE_X ||
        !board_position_is_start(&record->start))
        return tell_squares(remote, position, err);
    for (int i = 0; i < record->moves.count; i++, side = side_other(side))
        if (!tell_move(remote, position, side, record->moves.moves[i], err))
            return false;
    return true;
}

static bool ask(struct board_remote *remote, const struct board_record *record,
                struct analysis *analysis, struct error *err)
{
    const struct board_position *position = &record->position;
    const int news = board_remote_reply_in(remote, record);
    struct board_gtp_reply reply;

    if (news != MOVE_NONE ? !tell_move(remote, position, side_other(position->turn), news, err)
                          : !tell_game(remote, record, err))
        return false;
    board_remote_send(remote, "genmove %s", colour(position->turn));
    if (!receive(remote, &reply, err))
        return false;
    if (!reply.success)
        error_format(err, 0, "refuses genmove: %.*s", SPAN_ARGS(reply.text));
    return (reply.success && board_gtp_parse_move(position, reply.text, &analysis->best, err)) ||
           board_remote_break(remote, err);
}

const struct client board_gtp_client = {
    .title = "GTP",
    .games = BOARD_GAMES(&board_game_othello),
    .abilities = {.time = true},
    .farewell = "quit",
    .greet = greet,
    .set_up = set_up,
    .ask = ask,
};
