#include <errno.h>

#include "base/clock.h"
#include "base/number.h"
#include "board/formats/foreign/ggf.h"
#include "board/formats/foreign/obf.h"
#include "board/games/game.h"
#include "board/games/othello.h"
#include "board/protocols/nboard.h"
#include "board/protocols/server/session.h"
#include "board/protocols/server/time_control.h"

enum { LINE_PLIES_MAX = 2 * NBOARD_DISCS_MAX };

/* Enough for the search that is made when nothing limits it. */
#define AMPLE_NS NS_PER_SECOND

struct nboard {
    struct board_session *session;
    struct board_record game;
    struct board_ggf_clocks clocks;
    struct limits limits;
    struct error err;
};

/* The plain strategies score in units that can lie far beyond discs. */
static int within_discs(int score)
{
    return MAX(MIN(score, NBOARD_DISCS_MAX), -NBOARD_DISCS_MAX);
}

static int evaluation(const struct board_position *position, int score)
{
    return score_for(position->turn, within_discs(score));
}

static bool think(struct nboard *nboard, const struct board_position *position, enum detail detail,
                  struct decision *decision)
{
    return board_session_think(nboard->session, position, nboard->limits, detail, decision,
                               &nboard->err);
}

static bool set_game(struct nboard *nboard, struct span text)
{
    struct board_record game;

    board_record_init(&game);
    errno = 0;

    const bool ok = board_ggf_parse(&game, &nboard->clocks, text, &nboard->err);
    if (ok) {
        board_record_copy(&nboard->game, &game);
        nboard->game.result = game.position.outcome; /* A resigned game can be played on. */
        board_record_keep_history(&nboard->game);
    } else if (errno == ENOMEM) {
        board_session_fail(nboard->session, &nboard->err);
    }
    board_record_free(&game);
    return ok;
}

static bool parse_count(struct nboard *nboard, struct span text, int *count)
{
    uint64_t number;

    if (!number_parse_uint(span_trim(text), &number) || number == 0)
        return error_set(&nboard->err, "'%.*s' is not a whole number above 0",
                         SPAN_ARGS(span_trim(text)));
    *count = (int)MIN(number, LINE_PLIES_MAX);
    return true;
}

static bool set(struct nboard *nboard, struct span arguments)
{
    struct span name = {"", 0};

    span_next_word(&arguments, &name);
    if (span_is(name, "game"))
        return set_game(nboard, span_trim(arguments));
    return !span_is(name, "depth") || parse_count(nboard, arguments, &nboard->limits.depth);
}

static bool move(struct nboard *nboard, struct span arguments)
{
    struct analysis given;

    if (!board_nboard_parse_move(&nboard->game.position, arguments, &given, &nboard->err))
        return false;
    if (given.best == MOVE_PASS && nboard->game.position.outcome != OUTCOME_ONGOING)
        return true;
    if (!board_record_put(&nboard->game, given.best, &nboard->err))
        return false;
    board_ggf_charge(&nboard->clocks, side_other(nboard->game.position.turn), arguments);
    return true;
}

static int64_t ns_in(double seconds)
{
    return (int64_t)(MIN(MAX(seconds, 0), INT32_MAX) * NS_PER_SECOND);
}

/* A clock only shortens a search: with no other limit, a long one leaves it as it is. */
static struct limits limits_on_clock(const struct nboard *nboard)
{
    const struct board_position *position = &nboard->game.position;
    const struct board_ggf_clocks *clocks = &nboard->clocks;
    const struct board_game_clock clock = {
        .running = true,
        .left_ns = ns_in(clocks->left_seconds[position->turn]),
        .period_ns = ns_in(clocks->increment_seconds[position->turn]),
        .period_moves = 1,
    };
    const int64_t share_ns = MIN(board_game_clock_share_ns(&clock, position), clock.left_ns);
    struct limits limits = nboard->limits;

    if (clocks->running && (share_ns < AMPLE_NS || limits_given(&limits) ||
                            limits_given(&nboard->session->settings->limits)))
        limits.time_ns = board_time_control_limit_ns(share_ns);
    return limits;
}

static bool go(struct nboard *nboard, struct span arguments)
{
    const struct board_position *position = &nboard->game.position;
    const int64_t start_ns = clock_now_ns();
    struct decision decision;
    const struct analysis *found = &decision.analysis;

    (void)arguments;
    if (position->outcome != OUTCOME_ONGOING) {
        board_session_say(nboard->session, "=== PA");
        return true;
    }
    if (!board_session_think(nboard->session, position, limits_on_clock(nboard), DETAIL_MOVE,
                             &decision, &nboard->err))
        return false;

    const struct board_move_name name = board_obf_move_name(position, found->best);
    if (found->has_score)
        board_session_say(nboard->session, "=== %s/%d.00/%.2f", name.text,
                          evaluation(position, found->score),
                          (double)(clock_now_ns() - start_ns) / NS_PER_SECOND);
    else
        board_session_say(nboard->session, "=== %s", name.text);
    return true;
}

static void say_hint(struct nboard *nboard, const struct analysis *found, int first, int score)
{
    const struct board_position *position = &nboard->game.position;
    const int plies = first == found->best ? MIN(MAX(found->pv.count, 1), LINE_PLIES_MAX) : 1;
    char line[2 * LINE_PLIES_MAX + 1] = "", *end = line;

    for (int i = 0; i < plies; i++)
        end = stpcpy(end, board_obf_move_name(position, i == 0 ? first : found->pv.moves[i]).text);
    if (found->value != VALUE_ABSENT && found->value != VALUE_UNKNOWN)
        board_session_say(nboard->session, "search %s %d.00 0 100%%", line,
                          evaluation(position, score));
    else
        board_session_say(nboard->session, "search %s %d.00 0 %d", line,
                          evaluation(position, score), MAX(found->depth, 1));
}

/* The chosen move comes first, then the others by score. */
static void say_hints(struct nboard *nboard, const struct decision *decision, int wanted)
{
    const struct analysis *found = &decision->analysis;

    say_hint(nboard, found, found->best, found->score);
    for (int i = 0; i < decision->ranked.count && wanted > 1; i++) {
        if (decision->ranked.moves[i] != found->best) {
            say_hint(nboard, found, decision->ranked.moves[i], decision->scores[i]);
            wanted--;
        }
    }
}

static bool hint(struct nboard *nboard, struct span arguments)
{
    const struct board_position *position = &nboard->game.position;
    struct decision decision;
    int wanted;

    if (!parse_count(nboard, arguments, &wanted))
        return false;
    if (position->outcome == OUTCOME_ONGOING) {
        board_session_say(nboard->session, "status thinking");
        if (!think(nboard, position, wanted > 1 ? DETAIL_SCORES : DETAIL_ANALYSIS, &decision))
            return false;
        say_hints(nboard, &decision, wanted);
    }
    board_session_say(nboard->session, "status");
    return true;
}

static bool score_position(struct nboard *nboard, const struct board_position *position, int *score)
{
    const struct disc_counts discs = othello_counts(position);
    struct decision decision;

    *score = discs.x - discs.o;
    if (position->outcome != OUTCOME_ONGOING)
        return true;
    if (!think(nboard, position, DETAIL_ANALYSIS, &decision))
        return false;
    *score = decision.analysis.score;
    return true;
}

/* From the end of the game back, where the answers come soonest. The GUI plots them as black's. */
static bool analyze(struct nboard *nboard, struct span arguments)
{
    const struct board_record *game = &nboard->game;

    (void)arguments;
    for (int made = game->moves.count; made >= 0; made--) {
        struct board_position position = game->start;
        int score;

        for (int i = 0; i < made; i++)
            board_position_play(&position, game->moves.moves[i]);
        if (!score_position(nboard, &position, &score))
            return false;
        if (position.outcome == OUTCOME_ONGOING && nboard->session->interrupted)
            break;
        board_session_say(nboard->session, "analysis %d %d.00", made, within_discs(score));
    }
    board_session_say(nboard->session, "status");
    return true;
}

static bool greet(struct nboard *nboard, struct span arguments)
{
    (void)arguments;
    board_session_say(nboard->session, "set myname " ENGINE_NAME);
    return true;
}

static bool ping(struct nboard *nboard, struct span arguments)
{
    board_session_say(nboard->session, "pong %.*s", SPAN_ARGS(span_trim(arguments)));
    return true;
}

static bool learn(struct nboard *nboard, struct span arguments)
{
    (void)arguments;
    board_session_say(nboard->session, "learned");
    return true;
}

static const struct {
    const char *name;
    bool (*run)(struct nboard *nboard, struct span arguments);
} commands[] = {
    {"nboard", greet}, {"set", set},   {"move", move},       {"go", go},
    {"hint", hint},    {"ping", ping}, {"analyze", analyze}, {"learn", learn},
};

/* The protocol has unknown commands ignored, and has no reply for an error but a status. */
static void answer(struct nboard *nboard, struct span line)
{
    struct span name = {"", 0};

    span_next_word(&line, &name);
    for (size_t i = 0; i < COUNT(commands); i++)
        if (span_is(name, commands[i].name) && !commands[i].run(nboard, line))
            board_session_say(nboard->session, "status error: %s: %s", commands[i].name,
                              nboard->err.text);
}

static void serve(struct board_session *session)
{
    struct nboard nboard = {.session = session};
    struct board_position start;
    struct span line;

    board_position_start(&start, board_variant_of(&board_game_othello), 0, 0, &nboard.err);
    board_record_init(&nboard.game);
    board_record_reset(&nboard.game, &start);
    while (board_session_read(session, &line) && !span_is(line, "quit"))
        answer(&nboard, line);
    board_record_free(&nboard.game);
}

static enum urgency urgency_of(struct span line)
{
    struct span name;

    if (span_is(line, "quit"))
        return URGENCY_LEAVE;
    return span_next_word(&line, &name) && span_is(name, "ping") ? URGENCY_STOP : URGENCY_NONE;
}

const struct service board_nboard_service = {serve, urgency_of};
