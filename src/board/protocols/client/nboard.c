#include <inttypes.h>

#include "base/number.h"
#include "board/formats/format.h"
#include "board/protocols/client/client.h"
#include "board/protocols/nboard.h"

/* Engines may refuse to move until they are given some depth. */
enum { USUAL_DEPTH = 8, DEPTH_MAX = 60 };

static bool greet(struct board_remote *remote, struct error *err)
{
    const int depth = remote->settings.limits.depth;

    (void)err;
    board_remote_send(remote, "nboard 2");
    board_remote_send(remote, "set depth %d", depth > 0 ? MIN(depth, DEPTH_MAX) : USUAL_DEPTH);
    return true;
}

/* Skips other lines, and gives the rest of the first that starts with `word`. */
static bool receive(struct board_remote *remote, const char *word, struct span *rest,
                    struct error *err)
{
    struct span first;

    while (board_remote_receive(remote, rest, err))
        if (span_next_word(rest, &first) && span_is(first, word))
            return true;
    return false;
}

/* Whatever follows the pong is about the game just set. */
static bool synchronise(struct board_remote *remote, struct error *err)
{
    struct span rest;
    uint64_t number;

    board_remote_send(remote, "ping %" PRIu64, ++remote->pings);
    while (receive(remote, "pong", &rest, err))
        if (number_parse_uint(span_trim(rest), &number) && number == remote->pings)
            return true;
    return false;
}

/* The notes stay behind: an engine has no use for names, and might trip over them. */
static bool tell_game(struct board_remote *remote, const struct board_record *record,
                      struct error *err)
{
    struct output line = output_in_memory();
    struct board_record bare = *record;

    board_record_init(&bare);
    output_string(&line, "set game ");

    const bool ok = board_format_write(&board_format_ggf, &line, &bare, err) &&
                    (output_ok(&line) || error_no_memory(err));
    if (ok)
        board_remote_send_text(remote, (struct span){line.data, line.len - strlen("\n")});
    output_free(&line);
    return ok;
}

static bool ask(struct board_remote *remote, const struct board_record *record,
                struct analysis *analysis, struct error *err)
{
    struct span reply;

    if (!tell_game(remote, record, err) || !synchronise(remote, err))
        return false;
    board_remote_send(remote, "go");
    return receive(remote, "===", &reply, err) &&
           (board_nboard_parse_move(&record->position, reply, analysis, err) ||
            board_remote_break(remote, err));
}

const struct client board_nboard_client = {
    .title = "NBoard",
    .games = BOARD_GAMES(&board_game_othello),
    .abilities = {.depth = true},
    .farewell = "quit",
    .greet = greet,
    .ask = ask,
};
