#ifndef BOARD_FORMATS_FOREIGN_EXPORT_H
#define BOARD_FORMATS_FOREIGN_EXPORT_H

#include "board/formats/record.h"

/* What the writers of other programs' formats share. */

/* The notes that SGF and GGF have a property for, and PGN a tag. */
struct board_game_info {
    const char *key, *property, *tag;
};

enum { GAME_INFO_COUNT = 5 };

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

/* For formats that are only a list of moves: fails unless x began from the usual start. */
bool board_export_check_whole_game(const struct board_record *record, const char *format,
                                   struct error *err);

bool board_export_check_othello(const struct board_record *record, const char *format,
                                struct error *err);

/* The text of a note, into `text`, which is cleared first. False if it is absent or empty. */
bool board_export_note(const struct board_record *record, const char *key, struct output *text);

/* Writes `text` with '?' for control characters and for bytes that are not UTF-8. Each character
 * of `special` gets a backslash before it if `has_escapes`, and otherwise becomes '?' too. */
void board_export_text(struct output *out, struct span text, const char *special, bool has_escapes);

/* Whether board_export_text() loses nothing but what is `special`. */
bool board_export_text_is_plain(struct span text);

#endif
