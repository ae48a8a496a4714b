#include "board/cli/rating.h"

int main(int argc, char **argv)
{
    enum board_standings_form form = STANDINGS_TEXT;
    struct hints hints = {0};
    bool cross = false;
    const struct option options[] = {
        {'f', "format", "FORMAT", "how to write the ratings",
         STORE_CHOICE(&form, board_standings_form_names)},
        {0, "cross", NULL, "add the wins, draws and losses against each opponent",
         store_flag(&cross)},
        board_option_game(&hints),
        board_option_turn(&hints),
        board_option_size(&hints.size),
        {0},
    };
    const struct usage usage = {
        .name = "board-rate",
        .operands = "[FILE...]",
        .summary = "Rate the players of finished games in Elo, with 95% intervals, best first.",
        .examples =
            "board-rate --cross tournament.pgn\n"
            "board-new othello --random-plies 6 -n 20 |\n"
            "  board-match --names d1,d2,mine 'board-pick -d 1' 'board-pick -d 2' ./mine |\n"
            "  board-rate\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    return (int)board_rating_run(files, &hints, form, cross);
}
