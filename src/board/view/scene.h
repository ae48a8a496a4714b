#ifndef BOARD_VIEW_SCENE_H
#define BOARD_VIEW_SCENE_H

#include "board/formats/record.h"

/* What there is to see in a record, whatever it is drawn on. */

enum mark {
    MARK_LEGAL = 1 << 0,     /* Where most empty squares are not. */
    MARK_FORBIDDEN = 1 << 1, /* Where most are legal. */
    MARK_CHOICE = 1 << 2,
    MARK_BEST = 1 << 3,
    MARK_LAST = 1 << 4,
    MARK_WINNING = 1 << 5,
};

struct board_scene {
    const struct board_position *position; /* Borrowed from the record. */
    uint8_t marks[SQUARE_LIMIT];
    int16_t numbers[SQUARE_LIMIT]; /* Of the known moves, from 1, passes aside; else 0. */
};

void board_scene_build(struct board_scene *scene, const struct board_record *record);

/* Does nothing for a pass or MOVE_NONE. */
void board_scene_mark(struct board_scene *scene, int move, enum mark mark);

/* Lines for people, each ended by a newline, and free of control characters. The first says whose
 * turn it is, or who has won. */
void board_scene_write_captions(struct output *out, const struct board_scene *scene,
                                const struct board_record *record);

/* Takes a line of at most `width` > 0 characters off the front of `captions`, breaking it at a
 * blank where it can. False if none is left. */
bool board_scene_next_caption(struct span *captions, int width, struct span *line);

#endif
