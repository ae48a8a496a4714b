#ifndef BOARD_GAMES_GAME_H
#define BOARD_GAMES_GAME_H

#include "base/span.h"
#include "board/games/look.h"
#include "board/games/position.h"
#include "board/games/table.h"

struct disc_counts {
    int x, o;
};

/* All that the programs know of one game. Callers use the functions of position.h, which add what
 * all games share: turns, passes, occupied squares and the end of play. */
struct board_game {
    const char *name;
    const char *other_name; /* May be NULL. */
    const struct board_look *look;

    int usual_width, usual_height;
    int usual_run;         /* How many in a row win; 0 if rows do not count. */
    bool takes_any_run;    /* Named as NAME:K. */
    bool overline_wins[2]; /* By side: whether more than `run` in a row wins too. */
    bool rows_from_bottom;

    /* Rules of tournaments, which hold only in saved games: a move that `objection` forbids may be
     * made, and loses; a player may pass at will. */
    bool has_fouls, has_free_passes;

    bool only_mirrors;  /* Left for right. Else every turn and reflection plays alike. */
    bool starts_inward; /* Most of the board is too far out to play on, so ties go to the centre. */

    bool (*check_size)(int width, int height, struct error *err);
    void (*set_up)(struct board_position *position); /* NULL if play starts on an empty board. */

    /* Whether a grid that names no game is of this one. May be NULL. */
    bool (*recognises)(int width, int height, const struct squares stones[2]);

    /* Removes from `open`, which holds the empty squares, those that the mover may not take.
     * `objection` says why for one empty square. Both are NULL if all may be taken. */
    void (*narrow)(const struct board_position *position, struct squares *open);
    const char *(*objection)(const struct board_position *position, int square);

    /* Where a column alone names a move: its square, which in a full column is occupied. */
    int (*square_in_column)(const struct board_position *position, int column);

    /* Puts down the mover's stone and sets `outcome`. Returns what `lift` needs to take it back;
     * for both, `turn` is the side whose stone it is. */
    uint64_t (*place)(struct board_position *position, int square);
    void (*lift)(struct board_position *position, int square, uint64_t flipped);

    bool (*judge)(struct board_position *position, struct error *err);

    /* Where discs change sides and the result is their count. NULL if there is only a winner. */
    struct disc_counts (*counts)(const struct board_position *position);

    /* The engine's score at which the odds of winning are about e to 1; 0 for the usual. It scales
     * graphs, and tells a slip from a blunder. */
    int clear_lead;

    /* The hand-made values of board-pick(1), for the side to move: of an unfinished position, and
     * of a legal move that does not win at once. */
    int (*leaf_points)(const struct board_position *position);
    int (*move_points)(const struct board_position *position, int move);
};

#define DECLARE_GAME(name) extern const struct board_game board_game_##name;
BOARD_EACH_GAME(DECLARE_GAME)
#undef DECLARE_GAME

/* Lists of games are ended by NULL. */
extern const struct board_game *const board_games[];
bool board_games_have(const struct board_game *const *games, const struct board_game *game);

#define BOARD_GAMES(...) ((const struct board_game *const[]){__VA_ARGS__, NULL})
#define BOARD_GOMOKU_GAMES &board_game_gomoku, &board_game_gomoku_standard, &board_game_renju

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
