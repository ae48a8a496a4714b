#include "board/formats/cells.h"

#include "base/utf8.h"

bool board_cell_scan(struct span *rest, enum cell *cell)
{
    uint32_t code;

    if (rest->len == 0)
        return false;

    const size_t size = utf8_decode(rest->text, rest->len, &code);
    switch (code) {
    case 'x':
    case 'X':
    case 'b':
    case 'B':
    case '*':
    case U'×':
    case U'●':
    case U'⚫':
        *cell = CELL_X;
        break;
    case 'o':
    case 'O':
    case 'w':
    case 'W':
    case U'○':
    case U'◯':
    case U'⚪':
        *cell = CELL_O;
        break;
    case '.':
    case '-':
    case '_':
    case U'·':
        *cell = CELL_EMPTY;
        break;
    default:
        return false;
    }
    *rest = span_after(*rest, size);
    return true;
}

static bool parse_row(struct span text, int row, struct squares stones[2], int *width,
                      struct error *err)
{
    uint32_t x = 0, o = 0;

    for (*width = 0; text.len > 0; ++*width) {
        const char c = text.text[0];
        enum cell cell;

        if (*width == BOARD_SIDE_MAX)
            return error_set(err, "row %d has more than %d squares", row + 1, BOARD_SIDE_MAX);
        /* What we write ourselves is read without a branch that depends on the stones. */
        if (LIKELY(((c == '.') + (c == 'x') + (c == 'o')) != 0)) {
            cell = c == 'x' ? CELL_X : c == 'o' ? CELL_O : CELL_EMPTY;
            text = span_after(text, 1);
        } else if (!board_cell_scan(&text, &cell)) {
            uint32_t code;
            return error_set(err, "row %d: '%.*s' is not x, o or .", row + 1,
                             (int)utf8_decode(text.text, text.len, &code), text.text);
        }
        x |= (uint32_t)(cell == CELL_X) << *width;
        o |= (uint32_t)(cell == CELL_O) << *width;
    }
    stones[SIDE_X].rows[row] = x;
    stones[SIDE_O].rows[row] = o;
    return true;
}

bool board_cells_parse(struct board_position *position, struct board_variant variant,
                       struct span rows, enum side turn, struct error *err)
{
    struct squares stones[2] = {{{0}}};
    int width = 0, height = 0;

    for (bool more = true; more; height++) {
        struct span row;
        int row_width;

        more = span_split(rows, '/', &row, &rows);
        if (height == BOARD_SIDE_MAX)
            return error_set(err, "more than %d rows", BOARD_SIDE_MAX);
        if (!parse_row(row, height, stones, &row_width, err))
            return false;
        if (height > 0 && row_width != width)
            return error_set(err, "row %d is too short: it has %d squares, and row %d has %d",
                             row_width < width ? height + 1 : 1, MIN(row_width, width),
                             row_width < width ? 1 : height + 1, MAX(row_width, width));
        width = row_width;
    }
    if (!board_position_start(position, variant, width, height, err))
        return false;
    memcpy(position->stones, stones, sizeof stones);
    position->turn = turn;
    return board_position_judge(position, err);
}

void board_cells_write(struct output *out, const struct board_position *position, char separator)
{
    char *at = output_reserve(out, (size_t)position->height * (size_t)(position->width + 1));

    if (at == NULL)
        return;
    for (int row = 0; row < position->height; row++) {
        const uint32_t x = position->stones[SIDE_X].rows[row];
        const uint32_t o = position->stones[SIDE_O].rows[row];

        if (row > 0)
            *at++ = separator;
        for (int column = 0; column < position->width; column++)
            *at++ = ".xo"[(x >> column & 1) + 2 * (o >> column & 1)];
    }
    output_commit(out, at);
}
