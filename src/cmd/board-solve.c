#include "board/cli/solving.h"

int main(int argc, char **argv)
{
    static const char *const threat_names[] = {"fours", "all", NULL};
    struct board_solve_settings settings = {.goal.threats = THREATS_UNRESTRICTED};
    const struct option options[] = {
        {0, "within", "PLIES", "look only for wins that near",
         store_int(&settings.goal.within, 1, MOVE_LIST_MAX)},
        {0, "wld", NULL, "find who wins, with no score", store_flag(&settings.goal.win_only)},
        {0, "all", NULL, "solve the position after each move", store_flag(&settings.all)},
        {0, "threats", "KIND", "look only for wins by fours, or by fours and threes",
         STORE_CHOICE(&settings.goal.threats, threat_names)},
        board_option_depth(&settings.limits),
        board_option_time(&settings.limits),
        board_option_nodes(&settings.limits),
        {0, "trace", NULL, "show the search on standard error", store_flag(&settings.trace)},
        board_option_hash(&settings.pool.settings),
        board_option_weights(&settings.pool.settings),
        board_option_engine_pool(&settings.pool),
        board_option_game(&settings.hints),
        board_option_turn(&settings.hints),
        board_option_format(&settings.format),
        {0},
    };
    const struct usage usage = {
        .name = "board-solve",
        .operands = "[FILE...]",
        .summary = "Prove who wins each position, and how.",
        .examples = "board-new ttt --size 4x3 | board-solve\n"
                    "board-solve endgames.obf\n"
                    "board-solve --threats fours -t 1s puzzles.txt\n",
        .options = options,
    };

    return (int)board_solve_files(options_parse(&usage, argc, argv), &settings);
}
