/* Where a typed grid ends. */
#include "board/formats/grid/grid.h"

static bool peek(struct board_lookahead *lines, int ahead, char letter,
                 struct board_grid_line *line)
{
    struct span text;

    if (!board_lookahead_peek(lines, ahead, &text))
        return false;
    board_grid_line_read(line, text, letter);
    line->number = board_lookahead_number(lines, ahead);
    return true;
}

static bool holds_squares(const struct board_grid_line *line)
{
    return line->kind == GRID_ROW || line->kind == GRID_DASHES;
}

static bool is_closing_rule(const struct board_grid_block *block,
                            const struct board_grid_line *line)
{
    return block->count > 0 && block->lines[0].kind == GRID_DASHES && line->kind == GRID_DASHES &&
           board_grid_line_width(line) == board_grid_line_width(&block->lines[0]);
}

/* An empty line parts two grids, but between rules it is a row whose blanks an editor trimmed. */
static bool blank_is_row(const struct board_grid_block *block, struct board_lookahead *lines,
                         int ahead)
{
    const int side = board_grid_line_width(&block->lines[0]);
    bool whole_without = block->count == side;
    struct board_grid_line line;

    if (block->lines[0].kind != GRID_DASHES)
        return false;
    for (int i = 1; i < block->count; i++) {
        if (board_grid_line_count(&block->lines[i], "-") > 0)
            return false;
        whole_without &= board_grid_line_count(&block->lines[i], "xo.") == side;
    }
    for (int rows = block->count; rows <= side && peek(lines, ++ahead, 0, &line); rows++) {
        if (line.kind == GRID_ROW || line.kind == GRID_BLANK)
            continue;
        if (!is_closing_rule(block, &line) || (rows != side && 2 * rows - 1 != side))
            return false;
        /* Those dashes may instead be the top row of the next grid. */
        return !whole_without || !peek(lines, ahead + 1, 0, &line) || !holds_squares(&line);
    }
    return false;
}

/* A title can look like a damaged row, but is seldom just as wide as the row below. */
static bool is_as_wide_as_next(const struct board_grid_line *line, struct board_lookahead *lines,
                               int ahead)
{
    struct board_grid_line next;

    return peek(lines, ahead + 1, 0, &next) && holds_squares(&next) &&
           board_grid_line_width(&next) == board_grid_line_width(line) &&
           (next.label < 0) == (line->label < 0);
}

/* One line of dashes alone is the underlining of a title. */
static bool has_rows(const struct board_grid_block *block)
{
    int rows = 0, dashes = 0;

    for (int i = 0; i < block->count; i++) {
        rows += block->lines[i].kind == GRID_ROW || block->lines[i].kind == GRID_DAMAGED_ROW;
        dashes += block->lines[i].kind == GRID_DASHES;
    }
    return rows > 0 || dashes > 1;
}

/* A comment parts two grids where the first is square, and may otherwise stand among the rows. */
static bool is_square(const struct board_grid_block *block)
{
    bool square = block->count > 2;

    for (int i = 0; i < block->count; i++)
        square &= board_grid_line_count(&block->lines[i], "xo.-+") == block->count;
    return square;
}

static bool belongs(const struct board_grid_block *block, const struct board_grid_line *line,
                    struct board_lookahead *lines, int ahead)
{
    switch (line->kind) {
    case GRID_BLANK:
        return block->count > 0 && blank_is_row(block, lines, ahead);
    case GRID_COMMENT:
        return !is_square(block);
    case GRID_DAMAGED_ROW:
        return has_rows(block) || is_as_wide_as_next(line, lines, ahead);
    default:
        return line->kind != GRID_TEXT;
    }
}

bool board_grid_gather(struct board_grid_block *block, struct board_lookahead *lines)
{
    struct board_grid_line line;
    char letter = 0;
    bool ended = false;

    if (board_grid_gather_table(block, lines))
        return true;
    block->count = block->lines_spanned = 0;
    block->skips_i = block->is_numeric = false;
    while (!ended && block->count < GRID_LINES_MAX &&
           peek(lines, block->lines_spanned, letter, &line) &&
           belongs(block, &line, lines, block->lines_spanned)) {
        block->lines_spanned++;
        if (line.kind == GRID_LETTERS || line.kind == GRID_NUMBERS) {
            letter = line.kind == GRID_NUMBERS ? 'a' : 0;
            block->skips_i |= line.skips_i;
            ended = has_rows(block);
        } else if (line.kind != GRID_COMMENT) {
            ended = block->count == 4 && is_closing_rule(block, &line) &&
                    board_grid_line_width(&line) == 3 &&
                    board_grid_line_count(&block->lines[1], "-") == 0;
            letter = (char)(letter + line.has_letter);
            block->lines[block->count++] = line;
        }
    }
    return has_rows(block);
}
