#include <stdio.h>
#include <unistd.h>

#include "board/cli/records.h"
#include "board/games/game.h"
#include "board/strategies/opening.h"

int main(int argc, char **argv)
{
    struct board_size size = {0};
    struct hints hints = {0};
    const struct board_format *format;
    uint64_t number = 1, seed;
    int plies = 0;
    char summary[sizeof(struct choice_list) + 100];
    const struct option options[] = {
        board_option_size(&size),
        board_option_turn(&hints),
        {0, "random-plies", "N", "play N random moves", store_int(&plies, 0, MOVE_LIST_MAX)},
        {'n', "number", "N", "write N positions", store_uint64(&number, 0, UINT64_MAX)},
        option_seed(&seed),
        board_option_format(&format),
        {0},
    };
    const struct usage usage = {
        .name = "board-new",
        .operands = "GAME",
        .summary = summary,
        .examples = "board-new othello | board-show\n"
                    "board-new ttt:4 --size 6x5\n"
                    "board-new gomoku --random-plies 4 -n 100\n",
        .options = options,
        .first_words = board_game_names(),
    };

    snprintf(summary, sizeof summary,
             "Write the starting position of a game. The games are\n%s.\nIn ttt:K, K in a row win.",
             choice_list(board_game_names()).text);

    char **operands = options_parse(&usage, argc, argv);
    const struct board_position start = board_start_from_operand(operands[0], size, &hints);
    struct output out = output_to(STDOUT_FILENO);
    struct board_record record;

    if (operands[1] != NULL)
        report_misuse("one game is enough; '%s' is extra", operands[1]);
    board_record_init(&record);
    for (uint64_t i = 0; i < number && output_ok(&out); i++) {
        struct random random = random_from(seed, i);
        board_record_reset(&record, &start);
        board_opening_play(&record, plies, &random);
        board_record_write_as(&out, &record, format);
    }
    board_record_free(&record);
    return (int)finish_output(&out, STATUS_OK);
}
