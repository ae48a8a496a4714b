#include "board/formats/foreign/ggf.h"

#include "base/number.h"
#include "board/formats/export.h"
#include "board/formats/foreign/obf.h"
#include "board/formats/format.h"
#include "board/formats/move.h"
#include "board/games/game.h"
#include "board/games/othello.h"

bool board_ggf_claims(const struct board_tree *tree)
{
    const struct span game = board_tree_text(tree, "GM"), board = board_tree_text(tree, "BO");

    /* SGF names its games by number, and uses BO for a player's team. */
    return game.len > 0 ? ascii_is_letter(game.text[0])
                        : board.len > 0 && ascii_is_digit(board.text[0]);
}

static bool check_rules(const struct board_tree *tree, struct error *err)
{
    const struct span game = board_tree_text(tree, "GM"), type = board_tree_text(tree, "TY");

    if (game.len > 0 && !span_is_any_case(game, "othello") && !span_is_any_case(game, "reversi"))
        return error_set(err, "GM[%.*s] is not Othello", SPAN_ARGS(game));
    return !span_has(type, 'a') ||
           error_set(err, "TY[%.*s] is anti-Othello, which has other rules", SPAN_ARGS(type));
}

static bool read_board(struct board_import *import, const struct board_tree *tree)
{
    const struct property *board = board_tree_find(tree, "BO");
    struct span size = span_of(""), rest;
    struct board_position start;
    uint64_t side;

    if (board == NULL)
        return tree->damaged ? board_import_damaged(import, &tree->damage)
                             : error_at(import->err, import->line, "the game has no board, BO[]");
    import->line = board->line;
    rest = board_tree_value(tree, board);
    span_next_word(&rest, &size);
    if (!board_obf_parse_board(&start, rest, import->given, import->err)) {
        error_prefix(import->err, "BO[]: ");
        return board_import_fail(import);
    }
    if (!number_parse_uint(size, &side) || side != (uint64_t)start.width)
        return error_at(import->err, import->line, "BO[]: the size is '%.*s', but %dx%d follow",
                        SPAN_ARGS(size), start.width, start.height);
    board_record_reset(import->record, &start);
    return true;
}

static bool read_move(struct board_import *import, enum side side, struct span value)
{
    struct span square, evaluation;
    int move;

    span_split(value, '/', &square, &evaluation);
    if (!board_import_parse_move(&import->record->position, span_trim(square), &move, import->err))
        return board_import_fail_at_move(import);
    return board_import_move_by(import, side, move);
}

/* A margin alone says nothing that the board does not; ":r", ":t" and ":s" end a game early,
 * and ":l" adjourns it. */
static void read_result(struct board_import *import, struct span text)
{
    struct span number, cause;
    double margin;

    if (span_split(text, ':', &number, &cause) && !span_is_any_case(cause, "l") &&
        number_parse_real(number, &margin))
        board_import_result(import, board_import_outcome_of(margin));
}

bool board_ggf_import(struct board_import *import, const struct board_tree *tree)
{
    import->line = tree->first_line;
    if (!check_rules(tree, import->err))
        return board_import_fail(import);
    if (!read_board(import, tree))
        return false;
    for (size_t i = 0; i < tree->count; i++) {
        const struct property *property = &tree->properties[i];
        const bool black = property_is(property, "B");

        import->line = property->line;
        if ((black || property_is(property, "W")) &&
            !read_move(import, black ? SIDE_X : SIDE_O, board_tree_value(tree, property)))
            return false;
    }
    if (tree->damaged)
        return board_import_damaged(import, &tree->damage);
    read_result(import, board_tree_text(tree, "RE"));
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        board_import_note(import, board_game_infos[i].key,
                          board_tree_text(tree, board_game_infos[i].property));
    return board_import_end(import);
}

/* "90", "1:30" or "0:01:30", perhaps with a count of moves after a comma; 0 if it is none. */
static double seconds_in(struct span text)
{
    const double seconds_max = 1e8;
    struct span field;
    double seconds = 0, number;

    span_split(text, ',', &text, &field);
    for (bool more = true; more; seconds = MIN(60 * seconds + number, seconds_max)) {
        more = span_split(text, ':', &field, &text);
        if (!number_parse_real(span_trim(field), &number) || number < 0)
            return 0;
    }
    return seconds;
}

void board_ggf_charge(struct board_ggf_clocks *clocks, enum side side, struct span move)
{
    struct span field;

    span_split(move, '/', &field, &move);
    span_split(move, '/', &field, &move);
    clocks->left_seconds[side] += clocks->increment_seconds[side] - seconds_in(move);
}

/* A clock is TIME/INCREMENT/EXTENSION. Who needs the extension cannot win, so it is not used. */
static void read_clocks(struct board_ggf_clocks *clocks, const struct board_tree *tree)
{
    static const char *const own_clocks[] = {[SIDE_X] = "TB", [SIDE_O] = "TW"};
    struct span field;

    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        struct span text = board_tree_text(tree, own_clocks[side]);

        span_split(text.len > 0 ? text : board_tree_text(tree, "TI"), '/', &field, &text);
        clocks->left_seconds[side] = seconds_in(field);
        span_split(text, '/', &field, &text);
        clocks->increment_seconds[side] = seconds_in(field);
    }
    clocks->running = clocks->left_seconds[SIDE_X] > 0 && clocks->left_seconds[SIDE_O] > 0;
    for (const struct property *move = tree->properties; move < tree->properties + tree->count;
         move++)
        if (property_is(move, "B") || property_is(move, "W"))
            board_ggf_charge(clocks, property_is(move, "B") ? SIDE_X : SIDE_O,
                             board_tree_value(tree, move));
}

bool board_ggf_parse(struct board_record *record, struct board_ggf_clocks *clocks, struct span text,
                     struct error *err)
{
    const struct hints nothing = {.has_turn = false};
    struct board_import import = {.given = &nothing, .record = record, .err = err};
    struct board_tree tree;

    if (!board_tree_starts(text))
        return error_set(err, "a game in GGF starts with '(;'");
    board_tree_init(&tree);
    if (!board_tree_feed(&tree, &text, 1))
        board_tree_cut_short(&tree);

    const bool ok = board_ggf_import(&import, &tree) &&
                    (span_trim(text).len == 0 || error_set(err, "text follows the game"));
    if (ok)
        read_clocks(clocks, &tree);
    board_tree_free(&tree);
    err->line = 0;
    return ok;
}

/* GGF has no property for the event, and NBoard refuses one that it does not know. */
static void write_names(struct output *out, const struct board_record *record)
{
    struct output text = output_in_memory();

    for (size_t i = 0; i < GAME_INFO_COUNT; i++) {
        if (i != INFO_EVENT && board_export_note(record, board_game_infos[i].key, &text)) {
            output_format(out, "%s[", board_game_infos[i].property);
            board_export_text(out, output_text(&text), "[]\\", false);
            output_char(out, ']');
        }
    }
    output_release(out, &text);
}

static void write_result(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;
    const struct disc_counts counts = othello_counts(position);
    const int all = position->width * position->height;

    if (position->outcome != OUTCOME_ONGOING)
        output_format(out, "RE[%+d.000]", counts.x - counts.o);
    else if (record->result == OUTCOME_ONGOING)
        output_string(out, "RE[?]");
    else if (record->result == OUTCOME_DRAW)
        output_string(out, "RE[+0.000:s]");
    else
        output_format(out, "RE[%+d.000:r]", record->result == OUTCOME_X_WINS ? all : -all);
}

static void write_board(struct output *out, const struct board_position *start)
{
    output_format(out, "BO[%d ", start->width);
    for (int row = 0; row < start->height; row++) {
        for (int column = 0; column < start->width; column++)
            output_char(out, "*O-"[board_position_cell(start, row, column)]);
        output_char(out, ' ');
    }
    output_string(out, start->turn == SIDE_X ? "*]" : "O]");
}

static void write_ggf(struct output *out, const struct board_record *record)
{
    const struct board_position *start = board_export_start(record);
    enum side side = start->turn;

    output_string(out, "(;GM[Othello]");
    write_names(out, record);
    output_format(out, "TY[%d]", start->width);
    write_result(out, record);
    write_board(out, start);
    for (int i = 0; i < board_export_move_count(record); i++, side = side_other(side)) {
        const int move = record->moves.moves[i];
        output_format(out, "%c[%s]", "BW"[side], board_obf_move_name(start, move).text);
    }
    output_string(out, ";)\n");
}

/* It starts like SGF, whose reader passes it on. */
const struct board_format board_format_ggf = {
    .name = "ggf",
    .write = write_ggf,
    .games = BOARD_GAMES(&board_game_othello),
};
