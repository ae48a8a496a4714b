/* The tags above a game in PGN. */
#ifndef BOARD_FORMATS_FOREIGN_PGN_TAGS_H
#define BOARD_FORMATS_FOREIGN_PGN_TAGS_H

#include "board/formats/export.h"
#include "board/formats/hints.h"

struct board_pgn_tags {
    struct output infos[GAME_INFO_COUNT], fen, notes;
    bool has_event;
    bool names_seats; /* Black and White are not the colours that were played after a swap. */
    enum outcome result;
    bool result_counts_discs;
    struct board_variant variant; /* Its game is NULL unless a tag names one. */
    struct board_size size;
};

void board_pgn_tags_init(struct board_pgn_tags *tags);
void board_pgn_tags_free(struct board_pgn_tags *tags);
bool board_pgn_tags_ok(const struct board_pgn_tags *tags); /* False once memory has run out. */

bool board_pgn_starts_tag(struct span line); /* Though it may be a damaged one. */
bool board_pgn_starts_event(struct span line);

/* Takes all the whole tags off the front of `rest`. */
void board_pgn_tags_take(struct board_pgn_tags *tags, struct span *rest);

#endif
