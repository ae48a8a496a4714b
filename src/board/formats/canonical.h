#ifndef BOARD_FORMATS_CANONICAL_H
#define BOARD_FORMATS_CANONICAL_H

#include "board/formats/record.h"

/* Turns the record, and the moves in its notes, to the one form that all its reflections share.
 * With `keep_start`, only turns that leave the start of its history as it is are used: a bare list
 * of Othello moves cannot say that the first four discs were mirrored. */
void board_record_make_canonical(struct board_record *record, bool keep_start);

#endif
