#ifndef BOARD_FORMATS_NOTES_H
#define BOARD_FORMATS_NOTES_H

#include "board/formats/record.h"

/* Reads blank-separated key=value notes into a record that has just been reset. */
bool board_notes_parse(struct board_record *record, struct span text, struct error *err);

/* Writes each note after a blank, in their fixed order. */
void board_notes_write(struct output *out, const struct board_record *record);

/* Leaves out the plain notes, which a record holds as text in `extra`. */
void board_notes_write_parsed(struct output *out, const struct board_record *record);

enum board_note_type { NOTE_TYPE_WORD, NOTE_TYPE_NUMBER, NOTE_TYPE_LIST, NOTE_TYPE_UNLISTED };

enum board_note_type board_parsed_note_type(struct span key);

/* Unlisted unless tesuji-record(5) has the key, and the value is of its type. */
enum board_note_type board_plain_note_type(struct span key, struct span value);

/* Only the notes from `value` to `unit`. */
void board_notes_write_analysis(struct output *out, const struct board_position *position,
                                const struct analysis *analysis);

#endif
