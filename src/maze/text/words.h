#ifndef MAZE_TEXT_WORDS_H
#define MAZE_TEXT_WORDS_H

#include "base/span.h"

/* The words of headers and keys. */

/* Takes the next run of ASCII letters or of digits off `rest`. "startX" is two words. */
bool maze_next_word(struct span *rest, struct span *word);

/* The place of `word`, in any case, among those of `list`, from 1; 0 if it is not there. */
unsigned maze_word_rank(struct span word, const char *list);

static inline bool maze_word_in(struct span word, const char *list)
{
    return maze_word_rank(word, list) > 0;
}

/* Whether any word of `text` is in `list`. */
bool maze_has_word(struct span text, const char *list);

#endif
