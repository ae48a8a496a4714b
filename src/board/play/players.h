#ifndef BOARD_PLAY_PLAYERS_H
#define BOARD_PLAY_PLAYERS_H

#include "board/formats/record.h"

enum { PLAY_LEVEL_MAX = 10 };

/* Who plays each side, and how a record remembers that: by the notes `human` and `opponent_level`,
 * and never by a command. */
struct board_players {
    const char *given[2]; /* By side: "human", a command, or NULL for the default. */
    int level;            /* Of the default picker; 0 for full strength. */
};

/* Takes from the notes of a saved game what has not been given. */
bool board_players_resume(struct board_players *players, const struct board_record *game,
                          struct error *err);

void board_players_note(const struct board_players *players, struct board_record *game);

bool board_players_is_person(const struct board_players *players, enum side side);
bool board_players_use_level(const struct board_players *players);

struct board_level_command {
    char text[40];
};

/* For a side that is no person's. The result may point into `room`. */
const char *board_players_command(const struct board_players *players, enum side side,
                                  struct board_level_command *room);

#endif
