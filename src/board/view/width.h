#ifndef BOARD_VIEW_WIDTH_H
#define BOARD_VIEW_WIDTH_H

#include "base/span.h"

/* The columns of a terminal that the text takes, once escape_terminal() has written it. */
size_t board_text_width(struct span text);

/* Takes a line of at most `width` > 0 columns off the front of `text`, breaking it at a space where
 * it can. False if none is left. */
bool board_text_next_line(struct span *text, int width, struct span *line);

#endif
