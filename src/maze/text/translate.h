#ifndef MAZE_TEXT_TRANSLATE_H
#define MAZE_TEXT_TRANSLATE_H

#include "maze/text/sheet.h"

/* With a numeric cut, the symbol of all numbers that are left without one of their own. */
enum { MAZE_OTHER_NUMBER = '9' };

/* The sheet borrows the text of the lines. Free it even after a failure. */
bool maze_sheet_from_lines(struct maze_sheet *sheet, const struct span *lines, size_t count,
                           struct maze_cut cut, struct error *err);

/* Its plain twin, which cuts one square at a time. */
bool maze_sheet_from_lines_plainly(struct maze_sheet *sheet, const struct span *lines, size_t count,
                                   struct maze_cut cut, struct error *err);

#endif
