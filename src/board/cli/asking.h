#ifndef BOARD_CLI_ASKING_H
#define BOARD_CLI_ASKING_H

#include "board/cli/voting.h"
#include "board/protocols/client/remote.h"

/* The body of board-ask. */
struct board_asking {
    struct board_remote_settings settings; /* A timeout or a pause below 0 asks for the default. */
    bool keep;
    enum board_voting_print print;
    const struct board_format *format;
    struct board_reader_settings reading;
};

/* Both filter standard input. A picker has no protocol. */
enum status board_asking_run_engine(const struct board_asking *asking);
enum status board_asking_run_picker(const struct board_asking *asking);

#endif
