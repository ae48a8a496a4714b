#ifndef BOARD_FORMATS_NOTES_H
#define BOARD_FORMATS_NOTES_H

#include "board/formats/record.h"

/* Reads blank-separated key=value notes into a record that has just been reset. */
bool board_notes_parse(struct board_record *record, struct span text, struct error *err);

/* Writes each note after a blank, in their fixed order. */
void board_notes_write(struct output *out, const struct board_record *record);

/* Only the notes from `value` to `unit`. */
void board_notes_write_analysis(struct output *out, const struct board_position *position,
                                const struct analysis *analysis);

#endif
