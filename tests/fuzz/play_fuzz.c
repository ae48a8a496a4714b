/* Whatever two people type at board-play, the position on the board and the game that is written
 * are sound records, and a command that only looks leaves that game alone. */
#include "board/formats/record_line.h"
#include "board/games/game.h"
#include "board/play/commands.h"
#include "fuzz.h"

static void require_sound(const struct board_record *record, struct output *text)
{
    struct board_record read;
    struct error err;

    output_clear(text);
    board_record_write(text, record);
    board_record_init(&read);
    require(board_record_parse_line(&read, (struct span){text->data, text->len - 1}, &err) &&
            board_record_check_history(&read, &err));
    board_record_free(&read);
}

/* Saving would write to any file that the input names. */
static bool saves(struct span line)
{
    struct span word;

    return span_next_word(&line, &word) && span_is_any_case(word, "save");
}

static void obey(struct board_game_session *session, struct span line)
{
    const struct board_history *history = &session->history;
    const int length = history->length;
    struct output text = output_in_memory();
    struct board_record game;

    board_command_obey(session, line);
    require(history->step <= history->length && history->length <= history->furthest_step);
    require(!board_command_only_looks(line) || history->length >= length);
    require(board_game_session_is_over(session) ||
            !board_position_must_pass(&history->current.position));
    require_sound(&history->current, &text);
    board_record_init(&game);
    board_game_session_game(session, &game);
    require_sound(&game, &text);
    board_record_free(&game);
    output_free(&text);
}

static void play(const struct board_game *game, int side, struct span text)
{
    const struct board_game_session_settings settings = {.players.given = {"human", "human"}};
    struct board_game_session session;
    struct output out = output_in_memory();
    struct board_position start;
    struct board_record record;
    struct error err;
    struct span line;

    require(board_position_start(&start, board_variant_of(game), side, side, &err));
    board_record_init(&record);
    board_record_reset(&record, &start);
    board_game_session_open(&session, &settings, &record, &start);
    while (span_split(text, '\n', &line, &text))
        if (!saves(line))
            obey(&session, line);
    board_game_session_close(&session, &out);
    board_record_free(&record);
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {size > 0 ? (const char *)data : "", size};

    play(&board_game_ttt, 0, text);
    play(&board_game_othello, 4, text);
    play(&board_game_connect4, 0, text);
    return 0;
}
