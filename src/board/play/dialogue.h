#ifndef BOARD_PLAY_DIALOGUE_H
#define BOARD_PLAY_DIALOGUE_H

#include "base/latch.h"
#include "board/play/game_session.h"
#include "board/view/text.h"

/* Play with no terminal: a move or a command on each line of `in`, and boards on `shown`. */
struct board_dialogue {
    struct input *in;
    struct output *shown;
    struct board_text_style style;
    struct latch *interrupt;
    void (*refuse)(const struct input *in, const char *reason);
};

/* Returns when the game or the input ends, a picker fails, or the player quits or interrupts. A
 * game that was over from the first can be stepped through. */
void board_dialogue_run(struct board_dialogue *dialogue, struct board_game_session *session);

#endif
