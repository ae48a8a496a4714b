#ifndef NOTATION_LINE_H
#define NOTATION_LINE_H

#include "notation/record.h"

/* Our own notation; see tesuji-record(5). */

/* As one line, or as a grid with an empty line after it. */
void record_write(struct output *out, const struct record *record, enum layout layout);

/* Reads a whole record in the line form. The history is taken on trust: record_check_history(). */
bool record_parse_line(struct record *record, struct span line, struct error *err);

#endif
