#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/span.h"
#include "game/position.h"

enum family { FAMILY_TTT, FAMILY_OTHELLO, FAMILY_GOMOKU };

/* The rules of one game. Callers use the functions of position.h, which add what all games share:
 * turns, passes, occupied squares and the end of play. */
struct game {
    const char *name;
    enum family family;
    int usual_side;
    int usual_run;
    bool rows_from_bottom;
    bool overline_wins[2]; /* By side: whether more than `run` in a row wins too. */

    bool (*check_size)(int width, int height, struct error *err);
    void (*set_up)(struct position *position); /* NULL if play starts on an empty board. */

    /* Removes from `open`, which holds the empty squares, those that the mover may not take.
     * `objection` says why for one empty square. Both are NULL if all may be taken. */
    void (*narrow)(const struct position *position, struct squares *open);
    const char *(*objection)(const struct position *position, int square);

    /* Puts down the mover's stone and sets `outcome`. Returns what `lift` needs to take it back;
     * for both, `turn` is the side whose stone it is. */
    uint64_t (*place)(struct position *position, int square);
    void (*lift)(struct position *position, int square, uint64_t flipped);

    bool (*judge)(struct position *position, struct error *err);
};

extern const struct game game_ttt, game_othello, game_gomoku, game_gomoku_standard, game_renju;

extern const char *const game_names[]; /* Ended by NULL. */

static inline struct variant variant_of(const struct game *game)
{
    return (struct variant){game, game->usual_run};
}

bool variant_parse(struct span name, struct variant *variant, struct error *err);

struct variant_name {
    char text[24];
};

struct variant_name variant_name(struct variant variant);

#endif
