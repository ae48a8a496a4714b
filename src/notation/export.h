#ifndef NOTATION_EXPORT_H
#define NOTATION_EXPORT_H

#include "notation/record.h"

/* What the writers of other programs' formats share. */

/* The notes that SGF and GGF have a property for, and PGN a tag. */
struct game_info {
    const char *key, *property, *tag;
};

enum { GAME_INFO_COUNT = 5 };

extern const struct game_info game_infos[GAME_INFO_COUNT];

/* Where the known moves begin, and how many there are. */
static inline const struct position *export_start(const struct record *record)
{
    return record->has_history ? &record->start : &record->position;
}

static inline int export_move_count(const struct record *record)
{
    return record->has_history ? record->moves.count : 0;
}

/* For formats that are only a list of moves: fails unless x began from the usual start. */
bool export_check_whole_game(const struct record *record, const char *format, struct error *err);

bool export_check_othello(const struct record *record, const char *format, struct error *err);

/* The text of a note, into `text`, which is cleared first. False if it is absent or empty. */
bool export_note(const struct record *record, const char *key, struct output *text);

/* Writes `text` with '?' for control characters and for bytes that are not UTF-8. Each character
 * of `special` gets a backslash before it if `has_escapes`, and otherwise becomes '?' too. */
void export_text(struct output *out, struct span text, const char *special, bool has_escapes);

/* Whether export_text() loses nothing but what is `special`. */
bool export_text_is_plain(struct span text);

#endif
