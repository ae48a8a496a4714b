#include "board/formats/grid/record.h"

#include "base/grid_text.h"
#include "board/formats/cells.h"
#include "board/formats/format.h"
#include "board/formats/grid/caption.h"
#include "board/formats/move.h"
#include "board/formats/notes.h"
#include "board/formats/record_line.h"
#include "board/games/game.h"

/* A title such as "Othello" or "Gomoku 2" is told from a header by its capital. */
bool board_grid_is_header(struct span line)
{
    struct span rest = line, game, stem, rule, side, note;
    struct board_variant variant;
    struct error err;
    enum side turn;

    if (!span_next_word(&rest, &game) || !board_record_is_game_word(game))
        return false;
    span_split(game, ':', &stem, &rule);

    const bool known = board_variant_parse(rule.len > 0 ? stem : game, &variant, &err);
    const bool spelt_as_ours = known && span_starts_with(game, variant.game->name);
    if (!span_next_word(&rest, &side))
        return spelt_as_ours;

    const bool notes_follow = !span_next_word(&rest, &note) || span_has(note, '=');
    if (notes_follow && known && board_side_parse(side, &turn))
        return true;
    if (spelt_as_ours)
        return (span_has(side, '=') || (side.len == 1 && ascii_is_letter(side.text[0]))) &&
               !board_caption_turn(line, &turn);
    return notes_follow && (span_is(side, "x") || span_is(side, "o")) &&
           !board_caption_turn(line, &turn);
}

static bool starts_record(struct span line)
{
    return line.len > 0 &&
           (board_format_starting(line, &(struct hints){0}) != NULL || board_grid_is_header(line));
}

/* The first word on the turn stands, since a later one may be meant for the next grid. */
static bool heed_turn(struct board_grid_heading *heading, struct span line)
{
    if (heading->states_turn || !board_caption_turn(line, &heading->hints.turn))
        return false;
    return heading->states_turn = heading->hints.has_turn = true;
}

bool board_grid_heed_title(struct board_grid_heading *heading, const struct hints *given,
                           struct span line, size_t number)
{
    struct board_grid_line row;

    board_grid_line_read(&row, line, 0);
    heading->row_like_line = row.kind == GRID_DAMAGED_ROW ? number : 0;
    if (given->variant.game == NULL)
        board_caption_game(line, &heading->hints.variant);
    return heed_turn(heading, line);
}

/* They follow from the position, all but the one without a colon, which says that it is over. */
static bool skip_picture_captions(struct board_lookahead *lines, struct error *err)
{
    struct span line;
    bool ok = true;

    for (board_lookahead_drop(lines, 1); board_lookahead_peek(lines, 0, &line);
         board_lookahead_drop(lines, 1)) {
        line = span_trim(line);
        if (line.len == 0 || grid_text_is_fence(line) || starts_record(line))
            break;
        if (ok && !span_has(line, ':'))
            ok = error_at(err, board_lookahead_number(lines, 0), "cannot read the caption '%.*s'",
                          SPAN_ARGS(line));
    }
    return ok;
}

/* Drops the grid's lines, and the caption below them. A grid that shows its own end is not kept
 * waiting for one. */
static bool read_captions(struct board_lookahead *lines, const struct board_grid_block *block,
                          struct board_grid_heading *heading, struct error *err)
{
    struct span line;

    for (int i = 0; i < block->lines_spanned && board_lookahead_peek(lines, i, &line); i++)
        if (!line_is_comment(span_trim(line)))
            heed_turn(heading, line);
    board_lookahead_drop(lines, block->lines_spanned);
    if (!board_lookahead_more_at_hand(lines) || !board_lookahead_peek(lines, 0, &line))
        return true;
    line = span_trim(line);
    if (board_caption_of_picture(line, &heading->hints.variant)) {
        heed_turn(heading, line);
        return skip_picture_captions(lines, err);
    }
    if (!line_is_comment(line) && !starts_record(line) && heed_turn(heading, line))
        board_lookahead_drop(lines, 1);
    return true;
}

bool board_grid_read(struct board_import *import, struct board_lookahead *lines,
                     const struct board_grid_block *block, struct board_grid_heading heading)
{
    struct error *err = import->err;
    struct board_position position;
    struct board_grid grid;

    if (!read_captions(lines, block, &heading, err) || !board_grid_parse(&grid, block, err))
        return false;
    if (heading.row_like_line > 0 && !heading.has_header && grid.height < grid.width)
        return error_at(err, heading.row_like_line,
                        "this is a damaged row, or else a title that needs a # before it");
    if (!board_grid_position(&position, &grid, &heading.hints, err))
        return false;
    board_record_reset(import->record, &position);
    import->record->format = &board_format_grid;

    const char *doubt = board_grid_doubt(&grid, &position, &heading.hints, heading.has_header);
    if (doubt != NULL)
        board_import_warn(import, "%s", doubt);
    return true;
}

/* Lone brackets stand round the rows of a printed list, and round an array in JSON. */
static bool is_filler(struct span line)
{
    return line_is_comment(line) || grid_text_is_fence(line) || span_is(line, "[") ||
           span_is(line, "]") || span_is(line, "];");
}

static bool starts_table(struct board_lookahead *lines)
{
    struct board_grid_block block;
    return board_grid_gather_table(&block, lines);
}

bool board_grid_skip_filler(struct board_lookahead *lines, struct span *line)
{
    for (; board_lookahead_peek(lines, 0, line); board_lookahead_drop(lines, 1)) {
        const bool has_tab = span_starts_with(*line, "\t");

        *line = span_trim(*line);
        if (line->len > 0 ? !is_filler(*line) : has_tab && starts_table(lines))
            return true;
    }
    return false;
}

static bool parse_grid_header(struct span *header, struct board_grid_heading *heading,
                              struct error *err)
{
    struct span word;

    heading->has_header = true;
    if (span_next_word(header, &word) && !board_variant_parse(word, &heading->hints.variant, err))
        return false;
    if (!span_next_word(header, &word))
        return true;
    heading->states_turn = heading->hints.has_turn = true;
    return board_side_parse_turn(word, &heading->hints.turn, err);
}

bool board_grid_read_headed(struct board_import *import, struct board_lookahead *lines,
                            struct span header, struct board_grid_heading heading)
{
    struct error *err = import->err;
    struct output copy = output_in_memory();
    struct board_grid_block block;
    struct span line;

    output_span(&copy, header);
    header = output_text(&copy);
    board_lookahead_drop(lines, 1);

    const bool has_grid = board_grid_skip_filler(lines, &line) && board_grid_gather(&block, lines);
    bool ok = output_ok(&copy) ? parse_grid_header(&header, &heading, err) : error_no_memory(err);
    if (ok && !has_grid)
        ok = error_set(err, "the rows of the board are missing");
    else if (ok)
        ok = board_grid_read(import, lines, &block, heading) &&
             board_notes_parse(import->record, header, err);
    else if (has_grid)
        board_lookahead_drop(lines, block.lines_spanned);
    output_free(&copy);
    return ok;
}

static void write_grid(struct output *out, const struct board_record *record)
{
    const struct board_position *position = &record->position;

    output_format(out, "%s %c", board_variant_name(board_position_variant(position)).text,
                  board_side_letter(position->turn));
    board_notes_write(out, record);
    output_char(out, '\n');
    board_cells_write(out, position, '\n');
    output_string(out, "\n\n");
}

/* No one line tells that a grid starts, so the reader tries this format last, and by name. */
const struct board_format board_format_grid = {
    .name = "grid",
    .write = write_grid,
    .holds_any_record = true,
};
