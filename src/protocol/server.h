#ifndef PROTOCOL_SERVER_H
#define PROTOCOL_SERVER_H

#include "base/input.h"
#include "base/output.h"
#include "protocol/protocol.h"
#include "strategy/strategy.h"

/* Our picker as an engine for other people's GUIs and referees. */

struct server_settings {
    enum protocol protocol;
    struct strategy_list strategies;
    struct limits limits; /* The other side can tighten these, but not loosen them. */
    struct engine_settings engine;
    uint64_t seed;

    void (*trace)(bool sent, struct span line); /* May be NULL. */
};

/* Answers commands until the one to leave, the end of `in`, or a failed write. A bad command is
 * answered and is no failure; lack of memory and bad weights are. */
bool server_run(const struct server_settings *settings, struct input *in, struct output *out,
                struct error *err);

#endif
