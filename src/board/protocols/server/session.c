#include "board/protocols/server/session.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/escape.h"

enum { REPLY_BYTES_MAX = 4096, HASH_BYTES_MIN = 64 << 10 };

static void trace(const struct board_session *session, bool sent, struct span line)
{
    if (session->settings->trace != NULL)
        session->settings->trace(sent, line);
}

bool board_session_read(struct board_session *session, struct span *line)
{
    if (!output_flush(session->out) || session->failed || !input_line(session->in, line))
        return false;
    trace(session, false, *line);

    /* A copy, because the reader reads on during a search. */
    output_clear(&session->line);
    output_span(&session->line, span_trim(*line));
    *line = output_text(&session->line);
    session->failed = !output_ok(&session->line);
    return !session->failed || error_no_memory(&session->failure);
}

void board_session_say(struct board_session *session, const char *format, ...)
{
    char line[REPLY_BYTES_MAX];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    trace(session, true, span_of(line));
    escape_terminal(session->out, span_of(line));
    output_char(session->out, '\n');
}

/* Zero is no limit. */
static uint64_t tighter(uint64_t a, uint64_t b)
{
    return a == 0 || b == 0 ? a + b : MIN(a, b);
}

static struct limits tighter_limits(struct limits a, struct limits b)
{
    return (struct limits){
        .depth = (int)tighter((uint64_t)a.depth, (uint64_t)b.depth),
        .nodes = tighter(a.nodes, b.nodes),
        .time_ns = (int64_t)tighter((uint64_t)a.time_ns, (uint64_t)b.time_ns),
    };
}

bool board_session_think(struct board_session *session, const struct board_position *position,
                         struct limits theirs, enum detail detail, struct decision *decision,
                         struct error *err)
{
    struct board_interrupt_reader reader;
    struct board_move_list choices;
    struct board_request request = {position,
                                    &choices,
                                    tighter_limits(session->settings->limits, theirs),
                                    {.tick = board_interrupt_reader_tick, .context = &reader}};

    output_flush(session->out);
    board_interrupt_reader_begin(&reader, session->in, session->out->fd,
                                 session->service->urgency_of);
    request.limits.stop = &reader.stop;
    board_position_moves(position, &choices);
    if (choices.count == 1 && theirs.time_ns > 0)
        request.limits.depth = 1; /* The clock is better spent on a move that offers a choice. */

    const bool ok = board_strategy_decide(&session->settings->strategies, &request, detail,
                                          &session->engines, &session->random, decision, err);
    session->interrupted = atomic_load(&reader.stop);
    return ok || board_session_fail(session, err);
}

bool board_session_fail(struct board_session *session, const struct error *err)
{
    session->failed = true;
    session->failure = *err;
    return false;
}

void board_session_limit_table(struct board_session *session, uint64_t bytes)
{
    const uint64_t limit = bytes == 0 ? 0 : MIN(MAX(bytes, HASH_BYTES_MIN), SIZE_MAX);
    const size_t hash_bytes = (size_t)tighter(session->settings->engine.hash_bytes, limit);

    if (hash_bytes != session->engines.settings.hash_bytes) {
        board_engines_close(&session->engines);
        session->engines.settings.hash_bytes = hash_bytes;
    }
}
