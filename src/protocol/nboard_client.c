#include <inttypes.h>

#include "base/number.h"
#include "notation/ggf.h"
#include "protocol/client.h"
#include "protocol/nboard.h"

/* Engines may refuse to move until they are given some depth. */
enum { USUAL_DEPTH = 8, DEPTH_MAX = 60 };

static bool greet(struct remote *remote, struct error *err)
{
    const int depth = remote->settings.limits.depth;

    (void)err;
    remote_send(remote, "nboard 2");
    remote_send(remote, "set depth %d", depth > 0 ? MIN(depth, DEPTH_MAX) : USUAL_DEPTH);
    return true;
}

/* Passes over other lines, and gives the rest of the first that starts with `word`. */
static bool receive(struct remote *remote, const char *word, struct span *rest, struct error *err)
{
    struct span first;

    while (remote_receive(remote, rest, err))
        if (span_next_word(rest, &first) && span_is(first, word))
            return true;
    return false;
}

/* Whatever follows the pong is about the game just set. */
static bool synchronise(struct remote *remote, struct error *err)
{
    struct span rest;
    uint64_t number;

    remote_send(remote, "ping %" PRIu64, ++remote->pings);
    while (receive(remote, "pong", &rest, err))
        if (number_parse_uint(span_trim(rest), &number) && number == remote->pings)
            return true;
    return false;
}

/* The notes stay behind: an engine has no use for names, and might trip over them. */
static bool tell_game(struct remote *remote, const struct record *record, struct error *err)
{
    struct output line = output_in_memory();
    struct record bare = *record;

    record_init(&bare);
    output_string(&line, "set game ");

    const bool ok = ggf_write(&line, &bare, err) && (output_ok(&line) || error_no_memory(err));
    if (ok)
        remote_send_text(remote, (struct span){line.data, line.len - strlen("\n")});
    output_free(&line);
    return ok;
}

static bool ask(struct remote *remote, const struct record *record, struct analysis *analysis,
                struct error *err)
{
    struct span reply;

    if (!tell_game(remote, record, err) || !synchronise(remote, err))
        return false;
    remote_send(remote, "go");
    return receive(remote, "===", &reply, err) &&
           (nboard_parse_move(&record->position, reply, analysis, err) ||
            remote_break(remote, err));
}

const struct client nboard_client = {
    .title = "NBoard",
    .family = FAMILY_OTHELLO,
    .abilities = {.depth = true},
    .farewell = "quit",
    .greet = greet,
    .ask = ask,
};
