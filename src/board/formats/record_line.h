/* Our own notation, a record on one line; see tesuji-record(5). */
#ifndef BOARD_FORMATS_RECORD_LINE_H
#define BOARD_FORMATS_RECORD_LINE_H

#include "board/formats/record.h"

void board_record_write(struct output *out, const struct board_record *record);

/* The history is taken on trust: see board_record_check_history(). */
bool board_record_parse_line(struct board_record *record, struct span line, struct error *err);

/* Whether a word could name a game: it starts with a letter, and is no row of squares. */
bool board_record_is_game_word(struct span word);

#endif
