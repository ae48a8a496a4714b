/* Words, file names and lines as the formats of tesuji-counts(5) write them. */
#ifndef WORDS_FORMATS_FIELD_H
#define WORDS_FORMATS_FIELD_H

#include "base/output.h"

enum word_format { FORMAT_TEXT, FORMAT_TSV, FORMAT_JSON };

extern const char *const word_format_names[]; /* Ended by NULL. */

/* Writes any bytes so that they stay one field. JSON gets its quotes. */
void word_field_write(struct output *out, enum word_format format, struct span text);

/* The same for a word in an arena, which is most often short and needs no escapes. */
void word_field_write_word(struct output *out, enum word_format format, struct span word);

/* These append to `out` what a field stands for; the caller checks `out` for failure.
 * The text format leaves backslashes alone, so its reading is a guess and cannot fail. */
void word_field_read_text(struct output *out, struct span field);
bool word_field_read_tsv(struct output *out, struct span field, struct error *err);

/* The same for the key "word" of a JSON object. */
bool word_field_read_json(struct output *out, struct span line, struct error *err);

#endif
