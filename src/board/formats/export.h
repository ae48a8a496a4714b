#ifndef BOARD_FORMATS_EXPORT_H
#define BOARD_FORMATS_EXPORT_H

#include "board/formats/record.h"

/* What the writers of other programs' formats share. */

/* The notes that SGF has a property for, and PGN a tag. */
struct board_game_info {
    const char *key, *property, *tag;
};

enum board_game_info_kind { INFO_X, INFO_O, INFO_EVENT, INFO_DATE, INFO_PLACE, GAME_INFO_COUNT };

extern const struct board_game_info board_game_infos[GAME_INFO_COUNT];

/* Where the known moves begin, and how many there are. */
static inline const struct board_position *board_export_start(const struct board_record *record)
{
    return record->has_history ? &record->start : &record->position;
}

static inline int board_export_move_count(const struct board_record *record)
{
    return record->has_history ? record->moves.count : 0;
}

/* The moves of the history without its forced passes. */
void board_export_unforced_moves(const struct board_record *record, struct board_move_list *moves);

/* The same with a final pass even if it was forced, since no later move implies it. */
void board_export_listed_moves(const struct board_record *record, struct board_move_list *moves);

/* The plain notes that `board_game_infos` cannot hold, as on a line, into `text`, which is cleared
 * first. False if there are none. */
bool board_export_other_notes(const struct board_record *record, struct output *text);

/* The text of a note, into `text`, which is cleared first. False if it is absent or empty. */
bool board_export_note(const struct board_record *record, const char *key, struct output *text);

/* Writes `text` with '?' for control characters and for bytes that are not UTF-8. Each character
 * of `special` gets a backslash before it if `has_escapes`, and otherwise becomes '?' too. */
void board_export_text(struct output *out, struct span text, const char *special, bool has_escapes);

#endif
