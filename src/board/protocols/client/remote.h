#ifndef BOARD_PROTOCOLS_CLIENT_REMOTE_H
#define BOARD_PROTOCOLS_CLIENT_REMOTE_H

#include "base/process.h"
#include "board/engines/request.h"
#include "board/formats/record.h"
#include "board/protocols/protocol.h"

/* Somebody else's engine, run as a child and asked for moves. */

struct board_remote_settings {
    enum board_protocol protocol;
    char *const *argv; /* Borrowed, as are the lines. */
    const char *const *setup_lines;
    size_t setup_count;

    struct limits limits;
    size_t hash_bytes;  /* 0 leaves it to the engine. */
    int64_t timeout_ns; /* For each position; 0 is no limit. */
    int64_t pause_ns;   /* The least time between the engine's move and our next word. */

    void (*trace)(bool sent, struct span line); /* May be NULL. */
};

/* Start with {.settings = ...}. The engine starts when it is first needed. */
struct board_remote {
    struct board_remote_settings settings;
    bool broken; /* The engine has failed, and cannot be asked again. */

    struct process process;
    int64_t deadline_ns, moved_ns;
    bool has_board;
    struct board_position board; /* After the engine's last move. */
    uint64_t pings;
};

/* The limits that a protocol can pass on. */
struct abilities {
    bool depth, time, nodes, hash;
};

struct abilities board_remote_abilities(enum board_protocol protocol);

/* Gives `best`, which is legal, or MOVE_NONE if the engine resigns; and `score` if it told one.
 * The record is unfinished. A failure that leaves `broken` unset concerns this record alone. */
bool board_remote_ask(struct board_remote *remote, const struct board_record *record,
                      struct analysis *analysis, struct error *err);

void board_remote_close(struct board_remote *remote);

#endif
