#ifndef PLAY_DIALOGUE_H
#define PLAY_DIALOGUE_H

#include "base/latch.h"
#include "play/sitting.h"
#include "view/text.h"

/* Play with no terminal: a move or a command on each line of `in`, and boards on `shown`. */
struct dialogue {
    struct input *in;
    struct output *shown;
    struct text_style style;
    struct latch *interrupt;
    void (*refuse)(const struct input *in, const char *reason);
};

/* Returns when the game or the input ends, a picker fails, or the player quits or interrupts. */
void dialogue_run(struct dialogue *dialogue, struct sitting *sitting);

#endif
