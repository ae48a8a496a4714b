#include "board/cli/playing.h"

static void check_player(const char *player)
{
    if (player != NULL && span_trim(span_of(player)).len == 0)
        report_misuse("a player is 'human' or a command, and cannot be empty");
}

int main(int argc, char **argv)
{
    struct board_playing playing = {.settings = {.adviser = "board-pick -p notes", .delay_ns = -1}};
    struct board_players *players = &playing.settings.players;
    const char *from = NULL;
    struct hints hints = {0};
    const struct option options[] = {
        {0, "x", "PLAYER", "'human', the default, or a command that picks moves",
         store_string(&players->given[SIDE_X])},
        {0, "o", "PLAYER", "the same for o; default board-pick",
         store_string(&players->given[SIDE_O])},
        {0, "level", "N", "the strength of board-pick, from 1 (a child can win) to 10",
         store_int(&players->level, 1, PLAY_LEVEL_MAX)},
        {0, "hint", "COMMAND", "what gives hints; default board-pick -p notes",
         store_string(&playing.settings.adviser)},
        board_option_size(&hints.size),
        board_option_turn(&hints),
        {0, "from", "FILE", "go on with the last game in FILE", store_string(&from)},
        {0, "delay", "TIME", "pause before a command moves; default 400ms on a terminal",
         store_time(&playing.settings.delay_ns, 0)},
        option_color(&playing.color),
        {0},
    };
    const struct usage usage = {
        .name = "board-play",
        .operands = "GAME",
        .summary = "Play a board game in the terminal, with the mouse, the arrow keys or typed\n"
                   "moves. The game is then written to standard output as a record.",
        .examples = "board-play othello\n"
                    "board-play connect4 --level 3 >> games\n"
                    "board-play --from games >> games\n"
                    "board-play othello --x 'board-pick -s random' --delay 1s\n",
        .options = options,
        .first_words = board_game_names(),
    };
    char **operands = options_parse(&usage, argc, argv);
    enum status status = STATUS_ERROR;

    if (operands[0] != NULL && operands[1] != NULL)
        report_misuse("one game is enough; '%s' is extra", operands[1]);
    check_player(players->given[SIDE_X]);
    check_player(players->given[SIDE_O]);
    if (players->level > 0 && !board_players_use_level(players))
        report_misuse("--level is for a side that plain board-pick plays, and there is none");
    board_record_init(&playing.record);
    if (from == NULL) {
        playing.start = board_start_from_operand(operands[0], hints.size, &hints);
        board_record_reset(&playing.record, &playing.start);
    }
    if (from == NULL || board_playing_resume(&playing, from, operands[0], hints))
        status = board_playing_run(&playing);
    board_record_free(&playing.record);
    return (int)status;
}
