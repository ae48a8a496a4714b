#ifndef BOARD_FORMATS_RECORD_LINE_H
#define BOARD_FORMATS_RECORD_LINE_H

#include "board/formats/record.h"

/* Our own notation; see tesuji-record(5). */

/* As one line, or as a grid with an empty line after it. */
void board_record_write(struct output *out, const struct board_record *record, enum layout layout);

/* Reads a whole record in the line form. The history is taken on trust:
 * board_record_check_history(). */
bool board_record_parse_line(struct board_record *record, struct span line, struct error *err);

#endif
