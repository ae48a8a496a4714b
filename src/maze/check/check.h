/* Checks what someone handed in for a maze, in whichever form it is. */
#ifndef MAZE_CHECK_CHECK_H
#define MAZE_CHECK_CHECK_H

#include "maze/check/verdict.h"
#include "maze/formats/hints.h"

struct maze_verdict_sink {
    /* `line` is where the answer begins. */
    void (*take)(void *context, const struct maze_verdict *verdict, size_t line);
    void *context;
};

/* Hands over at least one verdict: several if `text` holds several drawings, or a whole path on a
 * line among others. `hints` are those that the puzzle was read with. Fails for lack of memory, or
 * if `text` is binary and cannot be read as a maze. */
bool maze_check(const struct maze_puzzle *puzzle, struct maze_hints hints, struct span text,
                struct maze_verdict_sink sink, struct error *err);

#endif
