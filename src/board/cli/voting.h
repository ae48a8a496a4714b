#ifndef BOARD_CLI_VOTING_H
#define BOARD_CLI_VOTING_H

#include "board/cli/records.h"
#include "board/protocols/vote.h"

/* The body of board-vote, and of `board-ask picker`, which is a vote of one. */

enum board_voting_print { VOTING_BOARD, VOTING_MOVE, VOTING_NOTES };

extern const char *const board_voting_print_names[]; /* Ended by NULL. */

struct board_voting {
    /* For all the pickers. With `argv`, that is the only one, and there are no `commands`. */
    struct board_picker_settings pickers;
    char *const *commands; /* Ended by NULL. */
    enum board_vote_rule rule;
    enum board_voting_print print;
    const struct board_format *format;
    struct board_reader_settings reading;
};

/* Filters standard input. Exits on misuse. */
enum status board_voting_run(const struct board_voting *voting);

/* Writes what `print` asks for. No best move in an unfinished game is a resignation. */
void board_write_answer(struct job *job, const struct analysis *answer,
                        enum board_voting_print print, const struct board_format *format);

/* Counts operands that are shell commands. Exits on misuse. */
unsigned board_count_pickers(char *const *commands, unsigned least, unsigned most);

#endif
