#ifndef BOARD_PROTOCOLS_SERVER_SERVER_H
#define BOARD_PROTOCOLS_SERVER_SERVER_H

#include "base/input.h"
#include "base/output.h"
#include "board/protocols/protocol.h"
#include "board/strategies/strategy.h"

/* Our picker as an engine for other people's GUIs and referees. */

struct board_server_settings {
    enum board_protocol protocol;
    struct board_strategy_list strategies;
    struct limits limits; /* The other side can tighten these, but not loosen them. */
    struct board_engine_settings engine;
    uint64_t seed;

    void (*trace)(bool sent, struct span line); /* May be NULL. */
};

/* Answers commands until the one to leave, the end of `in`, or a failed write. A bad command is
 * answered and is no failure; lack of memory and bad weights are. */
bool board_server_run(const struct board_server_settings *settings, struct input *in,
                      struct output *out, struct error *err);

#endif
