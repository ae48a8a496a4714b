/* Each server answers any bytes in the form of its protocol, and whatever is taken for an engine's
 * or a picker's move lies on the board. */
#include "board/games/game.h"
#include "board/protocols/answer.h"
#include "board/protocols/gomocup.h"
#include "board/protocols/gtp.h"
#include "board/protocols/nboard.h"
#include "board/protocols/server/server.h"
#include "fuzz.h"

static bool is_gomocup_reply(struct span line)
{
    static const char *const prefixes[] = {"ERROR ", "UNKNOWN ", "MESSAGE ", "FORBID ", "name="};
    struct span point;
    int numbers[2], points = 0;

    for (size_t i = 0; i < COUNT(prefixes); i++)
        if (span_starts_with(line, prefixes[i]))
            return true;
    if (span_is(line, "OK") || span_is(line, "SWAP"))
        return true;
    for (; span_next_word(&line, &point); points++)
        if (!board_gomocup_parse_numbers(point, numbers, 2))
            return false;
    return points == 1 || points == 3;
}

static void check_replies(enum board_protocol protocol, struct span text)
{
    bool between_replies = true;
    struct board_gtp_reply reply;
    struct span line;

    while (span_split(text, '\n', &line, &text)) {
        for (size_t i = 0; i < line.len; i++)
            require((unsigned char)line.text[i] >= ' ');
        if (protocol == PROTOCOL_GTP)
            require(board_gtp_parse_reply(line, &reply) == between_replies);
        if (protocol == PROTOCOL_GOMOCUP)
            require(is_gomocup_reply(line));
        between_replies = line.len == 0;
    }
    require(line.len == 0 && (protocol != PROTOCOL_GTP || between_replies));
}

static void serve(enum board_protocol protocol, struct span text)
{
    const struct board_server_settings settings = {.protocol = protocol,
                                                   .strategies = {{{&board_strategy_random}}, 1}};
    struct input in = input_from_memory(text);
    struct output out = output_in_memory();
    struct error err;

    require(board_server_run(&settings, &in, &out, &err));
    check_replies(protocol, output_text(&out));
    output_free(&out);
    input_close(&in, &err);
}

static void require_on_board(const struct board_position *position, int move)
{
    require(move == MOVE_NONE || move == MOVE_PASS ||
            board_position_cell(position, square_row(move), square_column(move)) != CELL_OFF_BOARD);
}

static void read_engine_move(const struct board_position *position, struct span line)
{
    struct analysis analysis;
    struct board_gtp_reply reply;
    struct error err;
    int move;

    if (board_gtp_parse_reply(line, &reply) &&
        board_gtp_parse_move(position, reply.text, &move, &err))
        require_on_board(position, move);
    if (board_gomocup_parse_point(position, line, &move, &err))
        require_on_board(position, move);
    if (board_nboard_parse_move(position, line, &analysis, &err))
        require_on_board(position, analysis.best);
}

static void read_answers(const struct board_game *game, struct span text)
{
    struct board_position position;
    struct board_answer answer;
    struct error err;
    struct span line;

    require(board_position_start(&position, board_variant_of(game), 0, 0, &err));
    board_answer_init(&answer);
    answer.may_be_analysis = true;
    for (bool more = true; more;) {
        more = span_split(text, '\n', &line, &text);
        read_engine_move(&position, line);

        const bool ok = board_answer_add_line(&answer, &position, line, &err);
        if (ok && answer.complete)
            require(answer.move == MOVE_NONE ||
                    board_position_objection(&position, answer.move) == NULL);
        if (!ok || answer.complete)
            board_answer_reset(&answer);
    }
    board_answer_free(&answer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {size > 0 ? (const char *)data : "", size};

    serve(PROTOCOL_GTP, text);
    serve(PROTOCOL_NBOARD, text);
    serve(PROTOCOL_GOMOCUP, text);
    read_answers(&board_game_ttt, text);
    read_answers(&board_game_othello, text);
    return 0;
}
