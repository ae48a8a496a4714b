#ifndef BOARD_VIEW_SCENE_H
#define BOARD_VIEW_SCENE_H

#include "board/formats/record.h"

/* What there is to see in a record, whatever it is drawn on. */

struct board_view_options {
    bool no_numbers, no_captions;
    bool line; /* Draw `pv` even if it is no proof, and in place of `scores`. */
    int top;   /* Draw only this many of the best scores; 0 for all. */
};

enum mark {
    MARK_LEGAL = 1 << 0,     /* Where most empty squares are not. */
    MARK_FORBIDDEN = 1 << 1, /* Where most are legal; to either side. */
    MARK_CHOICE = 1 << 2,
    MARK_BEST = 1 << 3,
    MARK_LAST = 1 << 4,
    MARK_WINNING = 1 << 5,
    MARK_SCORED = 1 << 6,
    MARK_LINE = 1 << 7, /* An empty square that `pv` fills. */
};

struct board_scene_square {
    unsigned marks;
    int number;      /* Of its move in the game or in the line, from 1, passes aside; or 0. */
    enum side mover; /* Who made that move. */
    int score;       /* For x, with MARK_SCORED. */
};

struct board_scene {
    const struct board_record *record; /* Borrowed. */
    const struct board_position *position;
    enum side restricted; /* The side that MARK_FORBIDDEN binds. */
    struct board_scene_square squares[SQUARE_LIMIT];
};

void board_scene_build(struct board_scene *scene, const struct board_record *record,
                       const struct board_view_options *options);

/* Does nothing for a pass or MOVE_NONE. */
void board_scene_mark(struct board_scene *scene, int move, enum mark mark);

static inline bool board_scene_has(const struct board_scene *scene, int square, enum mark mark)
{
    return (scene->squares[square].marks & mark) != 0;
}

struct board_score_label {
    char text[16];
};

/* At most five characters: "+12", "-15k", or "win" or "loss" for the side to move. */
struct board_score_label board_scene_score_label(const struct board_scene *scene, int score);

/* The record's scores, best first for the side to move. */
void board_scene_rank_scores(const struct board_scene *scene, struct board_move_scores *ranked);

#endif
