#include "board/cli/book_making.h"

int main(int argc, char **argv)
{
    struct board_book_settings settings = {.maker = {.plies = 20, .least_games = 1}};
    const struct option options[] = {
        {0, "plies", "N", "use the first N plies of each game; default 20",
         store_int(&settings.maker.plies, 1, MOVE_LIST_MAX)},
        {0, "min-games", "N", "choose only moves played at least N times; default 1",
         store_uint64(&settings.maker.least_games, 1, UINT64_MAX)},
        board_option_game(&settings.hints),
        board_option_turn(&settings.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-book",
        .operands = "[FILE...]",
        .summary = "Make an opening book from finished games.",
        .examples =
            "board-new ttt -n 500 | board-pick -s random --plies all | board-book --plies 2\n",
        .options = options,
    };

    return (int)board_book_from_files(options_parse(&usage, argc, argv), &settings);
}
