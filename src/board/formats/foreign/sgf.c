#include "board/formats/foreign/sgf.h"

#include "base/number.h"
#include "board/formats/export.h"
#include "board/formats/foreign/ggf.h"
#include "board/formats/format.h"
#include "board/formats/move.h"

enum { GM_OTHELLO = 2, GM_IN_A_ROW = 4 };

/* The first name of each game is the one that we write. The numbers are those of Gomocup. */
static const struct {
    const char *name;
    const struct board_game *game;
} rules[] = {
    {"Freestyle", &board_game_gomoku},
    {"0", &board_game_gomoku},
    {"Standard", &board_game_gomoku_standard},
    {"1", &board_game_gomoku_standard},
    {"Renju", &board_game_renju},
    {"4", &board_game_renju},
    {"RIF", &board_game_renju},
};

/* The games with a number of their own. All others are written as gomoku with other rules. */
static const struct {
    int number;
    const struct board_game *game;
} numbered_games[] = {{GM_OTHELLO, &board_game_othello}};

struct board_sgf_game board_sgf_game_of(struct board_variant variant)
{
    struct board_sgf_game game = {GM_IN_A_ROW, board_variant_name(variant)};

    for (size_t i = 0; i < COUNT(numbered_games); i++)
        if (numbered_games[i].game == variant.game)
            return (struct board_sgf_game){.number = numbered_games[i].number};
    for (size_t i = COUNT(rules); i-- > 0;)
        if (rules[i].game == variant.game)
            memcpy(game.rule.text, rules[i].name, strlen(rules[i].name) + 1);
    return game;
}

static const struct board_game *game_numbered(uint64_t number)
{
    for (size_t i = 0; i < COUNT(numbered_games); i++)
        if ((uint64_t)numbered_games[i].number == number)
            return numbered_games[i].game;
    return NULL;
}

static bool parse_rule(struct span name, struct board_variant *variant)
{
    struct error unknown;

    for (size_t i = 0; i < COUNT(rules); i++) {
        if (span_is_any_case(name, rules[i].name)) {
            *variant = board_variant_of(rules[i].game);
            return true;
        }
    }
    return board_variant_parse(name, variant, &unknown);
}

/* With no GM, an event such as "gomoku.ch.1" may still name the game. */
static bool parse_event(struct span event, struct board_variant *variant)
{
    struct span name, rest;
    struct error unknown;

    return span_split(event, '.', &name, &rest) && board_variant_parse(name, variant, &unknown);
}

static bool read_size(struct span text, int *width, int *height, struct error *err)
{
    struct span across, down;
    uint64_t columns = 0, rows = 0;

    if (!span_split(text, ':', &across, &down))
        down = across;
    if (text.len > 0 && (!number_parse_uint(across, &columns) || !number_parse_uint(down, &rows) ||
                         MIN(columns, rows) < 1 || MAX(columns, rows) > BOARD_SIDE_MAX))
        return error_set(err, "SZ[%.*s] is not a size from 1 to %d", SPAN_ARGS(text),
                         BOARD_SIDE_MAX);
    *width = (int)columns;
    *height = (int)rows;
    return true;
}

/* GM[2] is Othello and GM[4] gomoku. Editors made for other games save gomoku under their own
 * number, and then only the board of 15x15 gives it away. */
static bool read_variant(struct board_import *import, const struct board_tree *tree, bool is_15x15,
                         struct board_variant *variant)
{
    const struct span number = board_tree_text(tree, "GM"), rule = board_tree_text(tree, "RU");
    const struct board_variant given = import->given->variant;
    uint64_t game = 0;
    const bool is_gomoku = number_parse_uint(number, &game) && game == GM_IN_A_ROW;

    if (game_numbered(game) != NULL) {
        *variant = board_variant_of(game_numbered(game));
    } else if (parse_rule(rule, variant)) {
        return true;
    } else if (given.game != NULL &&
               (!is_gomoku || board_sgf_game_of(given).number == GM_IN_A_ROW)) {
        *variant = given;
    } else if (is_gomoku || is_15x15) {
        *variant = board_variant_of(&board_game_gomoku);
        if (rule.len > 0)
            board_import_warn(import, "RU[%.*s] is unknown, so read as gomoku; see --game",
                              SPAN_ARGS(rule));
    } else if (number.len > 0 || !parse_event(board_tree_text(tree, "EV"), variant)) {
        return error_set(import->err, "GM[%.*s] is not Othello or gomoku; give --game to read it",
                         SPAN_ARGS(number));
    }
    return true;
}

static bool is_pass(const struct board_position *position, struct span text)
{
    return text.len == 0 || (span_is(text, "tt") && MAX(position->width, position->height) < 20) ||
           (span_is_any_case(text, "pa") && position->width < 'p' - 'a' + 1);
}

/* "fe", from the top left; or, as Othello programs have it, "f5". */
static bool parse_point(const struct board_position *position, struct span text, int *move,
                        struct error *err)
{
    text = span_trim(text);
    if (is_pass(position, text)) {
        *move = MOVE_PASS;
        return true;
    }
    if (text.len != 2 || !ascii_is_letter(text.text[0]) || !ascii_is_letter(text.text[1]))
        return board_import_parse_move(position, text, move, err);

    const int column = ascii_lower(text.text[0]) - 'a', row = ascii_lower(text.text[1]) - 'a';
    *move = square_at(row, column);
    return board_position_cell(position, row, column) != CELL_OFF_BOARD ||
           error_set(err, "'%.*s' is off the %dx%d board", SPAN_ARGS(text), position->width,
                     position->height);
}

/* One point, or a rectangle such as "aa:cd". */
static bool set_cells(struct board_position *position, struct span text, enum cell cell,
                      struct error *err)
{
    struct span first, last;
    int from, to;

    if (!span_split(text, ':', &first, &last))
        last = first;
    if (!parse_point(position, first, &from, err) || !parse_point(position, last, &to, err))
        return false;
    if (from == MOVE_PASS || to == MOVE_PASS || from > to ||
        square_column(from) > square_column(to))
        return text.len == 0 || error_set(err, "'%.*s' names no squares", SPAN_ARGS(text));
    for (int row = square_row(from); row <= square_row(to); row++) {
        for (int column = square_column(from); column <= square_column(to); column++) {
            squares_remove(&position->stones[SIDE_X], square_at(row, column));
            squares_remove(&position->stones[SIDE_O], square_at(row, column));
            if (cell != CELL_EMPTY)
                squares_add(&position->stones[cell], square_at(row, column));
        }
    }
    return true;
}

/* What a property puts on its squares; CELL_OFF_BOARD if it is not one for setting up. */
static enum cell cell_added(const struct property *property)
{
    return property_is(property, "AB")   ? CELL_X
           : property_is(property, "AW") ? CELL_O
           : property_is(property, "AE") ? CELL_EMPTY
                                         : CELL_OFF_BOARD;
}

static bool is_move(const struct property *property)
{
    return property_is(property, "B") || property_is(property, "W");
}

static enum side mover(const struct property *move)
{
    return property_is(move, "B") ? SIDE_X : SIDE_O;
}

/* Reads the properties before the first move, and leaves in `*index` where that is. */
static bool read_set_up(struct board_import *import, const struct board_tree *tree, size_t *index)
{
    struct board_position *position = &import->record->position;
    bool has_turn = false;

    for (*index = 0; *index < tree->count && !is_move(&tree->properties[*index]); ++*index) {
        const struct property *property = &tree->properties[*index];
        const struct span value = span_trim(board_tree_value(tree, property));
        const enum cell cell = cell_added(property);

        import->line = property->line;
        if (cell != CELL_OFF_BOARD && !set_cells(position, value, cell, import->err))
            return board_import_fail(import);
        if (property_is(property, "PL") && !(has_turn = board_side_parse(value, &position->turn)))
            return error_at(import->err, import->line, "PL[%.*s] is not B or W", SPAN_ARGS(value));
    }
    if (!has_turn && *index < tree->count)
        position->turn = mover(&tree->properties[*index]);
    else if (!has_turn)
        position->turn =
            import->given->has_turn ? import->given->turn : board_import_likely_turn(position);
    return board_import_set_up(import);
}

/* Once the players have swapped, B and W may stand for them rather than for their colours. */
static bool read_move(struct board_import *import, enum side side, struct span value, bool *swapped)
{
    const struct board_position *position = &import->record->position;
    int move;

    side = *swapped ? position->turn : side;
    if (span_is_any_case(value, "resign")) {
        board_import_resign(import, side);
        return true;
    }
    if (span_is_any_case(value, "swap")) {
        *swapped = true;
        return true;
    }
    if (!parse_point(position, value, &move, import->err))
        return board_import_fail_at_move(import);
    return board_import_move_by(import, side, move);
}

static bool read_moves(struct board_import *import, const struct board_tree *tree, size_t first)
{
    bool swapped = false;

    for (size_t i = first; i < tree->count; i++) {
        const struct property *property = &tree->properties[i];

        import->line = property->line;
        if (cell_added(property) != CELL_OFF_BOARD) {
            error_format(import->err, 0, "%s[] edits the board during play", property->name);
            return board_import_fail_at_move(import);
        }
        if (is_move(property) && !read_move(import, mover(property),
                                            span_trim(board_tree_value(tree, property)), &swapped))
            return false;
    }
    return !tree->damaged || board_import_damaged(import, &tree->damage);
}

/* "B+R" and the like; Little Golem writes just "B". */
static enum outcome stated_result(struct span text)
{
    struct span winner, how;

    span_split(text, '+', &winner, &how);
    if (span_is_any_case(winner, "B"))
        return OUTCOME_X_WINS;
    if (span_is_any_case(winner, "W"))
        return OUTCOME_O_WINS;
    return span_is(text, "0") || span_is_any_case(text, "draw") ? OUTCOME_DRAW : OUTCOME_ONGOING;
}

static bool read_notes(struct board_import *import, const struct board_tree *tree)
{
    import->charset = board_tree_text(tree, "CA");
    for (size_t i = 0; i < GAME_INFO_COUNT; i++)
        board_import_note(import, board_game_infos[i].key,
                          board_tree_text(tree, board_game_infos[i].property));
    if (board_import_other_notes(import, board_tree_text(tree, SGF_NOTES_PROPERTY)))
        return board_import_end(import);
    error_prefix(import->err, SGF_NOTES_PROPERTY "[]: ");
    return board_import_fail(import);
}

static bool interpret(struct board_import *import, const struct board_tree *tree)
{
    struct board_variant variant;
    int width, height;
    size_t first_move;

    import->line = tree->first_line;
    if (!read_size(board_tree_text(tree, "SZ"), &width, &height, import->err))
        return board_import_fail(import);
    if (!read_variant(import, tree, width == 15 && height == 15, &variant))
        return tree->damaged ? board_import_damaged(import, &tree->damage)
                             : board_import_fail(import);
    if (!board_import_begin(import, variant, width, height) ||
        !read_set_up(import, tree, &first_move) || !read_moves(import, tree, first_move))
        return false;
    import->line = tree->first_line;
    board_import_result(import, stated_result(board_tree_text(tree, "RE")));
    return read_notes(import, tree);
}

static bool starts(struct span line, const struct hints *given)
{
    (void)given;
    return board_tree_starts(line);
}

static bool read_tree(struct board_import *import, struct board_lookahead *lines, struct span line)
{
    struct board_tree tree;

    (void)line;
    board_tree_init(&tree);
    board_tree_gather(&tree, lines);
    import->drops_asides = board_tree_has_asides(&tree);

    const bool ok =
        board_ggf_claims(&tree) ? board_ggf_import(import, &tree) : interpret(import, &tree);
    board_tree_free(&tree);
    return ok;
}

const struct board_format board_format_sgf = {
    .name = "sgf",
    .starts = starts,
    .read = read_tree,
    .write = board_sgf_write,
};
