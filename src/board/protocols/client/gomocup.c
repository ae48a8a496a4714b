#include <inttypes.h>

#include "base/clock.h"
#include "board/protocols/client/client.h"
#include "board/protocols/gomocup.h"

/* The protocol always has a time for a move. With another limit, it should not be what counts. */
enum { USUAL_TURN_MS = 1000, AMPLE_TURN_MS = 30000 };

static bool is_complaint(struct span line)
{
    struct span word;

    return span_next_word(&line, &word) &&
           (span_is_any_case(word, "ERROR") || span_is_any_case(word, "UNKNOWN"));
}

static bool is_consent(struct span line)
{
    return span_is_any_case(line, "OK");
}

static bool is_move(struct span line)
{
    int numbers[2];
    return board_gomocup_parse_numbers(line, numbers, 2);
}

static bool is_suggestion(struct span line)
{
    struct span word;
    return span_next_word(&line, &word) && span_is_any_case(word, "SUGGEST") && is_move(line);
}

static bool is_move_or_suggestion(struct span line)
{
    return is_move(line) || is_suggestion(line);
}

/* Skips messages and banners, up to the wanted reply or a complaint. */
static bool receive(struct board_remote *remote, bool (*wanted)(struct span line),
                    struct span *line, struct error *err)
{
    while (board_remote_receive(remote, line, err))
        if (wanted(*line) || is_complaint(*line))
            return true;
    return false;
}

static int64_t turn_ms(const struct limits *limits)
{
    if (limits->time_ns > 0)
        return MIN(limits->time_ns / NS_PER_MS, INT32_MAX);
    return limits_given(limits) ? AMPLE_TURN_MS : USUAL_TURN_MS;
}

static void tell_conditions(struct board_remote *remote, const struct board_game *game)
{
    const struct board_remote_settings *settings = &remote->settings;

    board_remote_send(remote, "INFO rule %d", board_gomocup_rule_of(game));
    board_remote_send(remote, "INFO timeout_match 0");
    board_remote_send(remote, "INFO timeout_turn %" PRId64, turn_ms(&settings->limits));
    if (settings->limits.depth > 0)
        board_remote_send(remote, "INFO max_depth %d", settings->limits.depth);
    if (settings->limits.nodes > 0)
        board_remote_send(remote, "INFO max_node %" PRIu64, settings->limits.nodes);
    if (settings->hash_bytes > 0)
        board_remote_send(remote, "INFO max_memory %zu", settings->hash_bytes);
}

static bool start_game(struct board_remote *remote, const struct board_position *position,
                       struct error *err)
{
    struct span reply;

    if (position->width == position->height)
        board_remote_send(remote, "START %d", position->width);
    else
        board_remote_send(remote, "RECTSTART %d,%d", position->width, position->height);
    if (!receive(remote, is_consent, &reply, err))
        return false;
    if (!is_consent(reply))
        return error_set(err, "%s refuses a board of %dx%d: %.*s", remote->settings.argv[0],
                         position->width, position->height, SPAN_ARGS(reply));
    tell_conditions(remote, position->game);
    return true;
}

/* One side's stones: those of no known age in reading order, then the rest as they were played. */
static void list_stones(const struct board_record *record, enum side side,
                        struct board_move_list *stones)
{
    const struct board_position *start = record->has_history ? &record->start : &record->position;

    stones->count = 0;
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (squares_has(&start->stones[side], square))
            board_move_list_add(stones, square);
    for (int i = 0; record->has_history && i < record->moves.count; i++) {
        const int move = record->moves.moves[i];
        if (move != MOVE_PASS && squares_has(&record->position.stones[side], move))
            board_move_list_add(stones, move);
    }
}

static void tell_stone(struct board_remote *remote, const struct board_move_list *stones, int age,
                       enum board_gomocup_owner owner)
{
    if (age <= stones->count) {
        const int square = stones->moves[stones->count - age];
        board_remote_send(remote, "%d,%d,%d", square_column(square), square_row(square),
                          (int)owner);
    }
}

/* The sides alternate and the opponent comes last, since some engines go by the order alone. */
static void tell_board(struct board_remote *remote, const struct board_record *record)
{
    struct board_move_list own, theirs;

    list_stones(record, record->position.turn, &own);
    list_stones(record, side_other(record->position.turn), &theirs);
    if (own.count + theirs.count == 0) {
        board_remote_send(remote, "BEGIN");
        return;
    }
    board_remote_send(remote, "BOARD");
    for (int age = MAX(own.count, theirs.count); age > 0; age--) {
        tell_stone(remote, &own, age, GOMOCUP_OWN);
        tell_stone(remote, &theirs, age, GOMOCUP_OPPONENT);
    }
    board_remote_send(remote, "DONE");
}

static bool check_colours(const struct board_position *position, struct error *err)
{
    const int lead =
        squares_count(&position->stones[SIDE_X]) - squares_count(&position->stones[SIDE_O]);

    return position->game != &board_game_renju || lead == (position->turn == SIDE_O) ||
           error_set(err, "Gomocup cannot say who is black in this renju position: "
                          "x must have begun, and the sides must have taken turns");
}

/* An engine that suggests a move has not made it yet. It is told to, and answers with the move. */
static bool receive_move(struct board_remote *remote, struct span *reply, struct error *err)
{
    struct span word;

    if (!receive(remote, is_move_or_suggestion, reply, err))
        return false;
    if (!is_suggestion(*reply))
        return true;
    span_next_word(reply, &word);
    board_remote_send(remote, "PLAY %.*s", SPAN_ARGS(span_trim(*reply)));
    return receive(remote, is_move, reply, err);
}

static bool ask(struct board_remote *remote, const struct board_record *record,
                struct analysis *analysis, struct error *err)
{
    const struct board_position *position = &record->position;
    const int news = board_remote_reply_in(remote, record);
    struct span reply;

    if (news == MOVE_NONE && !(check_colours(position, err) && start_game(remote, position, err)))
        return false;
    board_remote_send(remote, "INFO time_left %" PRId32, INT32_MAX);
    if (news == MOVE_NONE)
        tell_board(remote, record);
    else
        board_remote_send(remote, "TURN %d,%d", square_column(news), square_row(news));

    if (!receive_move(remote, &reply, err))
        return false;
    if (!is_move(reply))
        error_format(err, 0, "%.*s", SPAN_ARGS(reply));
    return (is_move(reply) && board_gomocup_parse_point(position, reply, &analysis->best, err)) ||
           board_remote_break(remote, err);
}

const struct client board_gomocup_client = {
    .title = "Gomocup",
    .games = BOARD_GAMES(BOARD_GOMOKU_GAMES),
    .abilities = {.depth = true, .time = true, .nodes = true, .hash = true},
    .farewell = "END",
    .cr_ends_lines = true,
    .ask = ask,
};
