#ifndef NOTATION_NOTES_H
#define NOTATION_NOTES_H

#include "notation/record.h"

/* Reads blank-separated key=value notes into a record that has just been reset. */
bool notes_parse(struct record *record, struct span text, struct error *err);

/* Writes each note after a blank, in their fixed order. */
void notes_write(struct output *out, const struct record *record);

/* Only the notes from `value` to `nodes`. */
void notes_write_analysis(struct output *out, const struct position *position,
                          const struct analysis *analysis);

#endif
