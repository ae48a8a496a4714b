#ifndef BOARD_GAMES_GAME_H
#define BOARD_GAMES_GAME_H

#include "base/span.h"
#include "board/games/position.h"

enum family { FAMILY_TTT, FAMILY_OTHELLO, FAMILY_GOMOKU };

/* The rules of one game. Callers use the functions of position.h, which add what all games share:
 * turns, passes, occupied squares and the end of play. */
struct board_game {
    const char *name;
    enum family family;
    int usual_side;
    int usual_run;
    bool rows_from_bottom;
    bool overline_wins[2]; /* By side: whether more than `run` in a row wins too. */

    bool (*check_size)(int width, int height, struct error *err);
    void (*set_up)(struct board_position *position); /* NULL if play starts on an empty board. */

    /* Removes from `open`, which holds the empty squares, those that the mover may not take.
     * `objection` says why for one empty square. Both are NULL if all may be taken. */
    void (*narrow)(const struct board_position *position, struct squares *open);
    const char *(*objection)(const struct board_position *position, int square);

    /* Puts down the mover's stone and sets `outcome`. Returns what `lift` needs to take it back;
     * for both, `turn` is the side whose stone it is. */
    uint64_t (*place)(struct board_position *position, int square);
    void (*lift)(struct board_position *position, int square, uint64_t flipped);

    bool (*judge)(struct board_position *position, struct error *err);
};

extern const struct board_game board_game_ttt, board_game_othello, board_game_gomoku,
    board_game_gomoku_standard, board_game_renju;

extern const char *const board_game_names[]; /* Ended by NULL. */

static inline struct board_variant board_variant_of(const struct board_game *game)
{
    return (struct board_variant){game, game->usual_run};
}

bool board_variant_parse(struct span name, struct board_variant *variant, struct error *err);

struct board_variant_name {
    char text[24];
};

struct board_variant_name board_variant_name(struct board_variant variant);

#endif
