#include "board/formats/cells.h"

#include "base/swar.h"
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
        enum cell cell;

        if (*width == BOARD_SIDE_MAX)
            return error_set(err, "row %d has more than %d squares", row + 1, BOARD_SIDE_MAX);
        if (!board_cell_scan(&text, &cell)) {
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

struct cells {
    struct squares stones[2];
    int width, height;
};

static bool parse_rows(struct span rows, struct cells *cells, struct error *err)
{
    *cells = (struct cells){0};
    for (bool more = true; more; cells->height++) {
        const int height = cells->height, width = cells->width;
        struct span row;

        more = span_split(rows, '/', &row, &rows);
        if (height == BOARD_SIDE_MAX)
            return error_set(err, "more than %d rows", BOARD_SIDE_MAX);
        if (!parse_row(row, height, cells->stones, &cells->width, err))
            return false;
        if (height > 0 && cells->width != width)
            return error_set(err, "row %d is too short: it has %d squares, and row %d has %d",
                             cells->width < width ? height + 1 : 1, MIN(cells->width, width),
                             cells->width < width ? 1 : height + 1, MAX(cells->width, width));
    }
    return true;
}

/* The eight bytes from `at`, with zeros for those past the end. */
static uint64_t bytes_at(struct span text, size_t at)
{
    const size_t from = MIN(at, text.len - SWAR_BYTES);

    return swar_load(text.text + from) >> 8 * (at - from);
}

/* The fast twin of parse_rows(), for rows as we write them. False for any others. */
static bool parse_own_rows(struct span rows, struct cells *cells)
{
    const char *slash = rows.len >= SWAR_BYTES ? memchr(rows.text, '/', rows.len) : NULL;
    const size_t width = slash != NULL ? (size_t)(slash - rows.text) : 0;
    const size_t height = (rows.len + 1) / (width + 1);

    if (width == 0 || MAX(width, height) > BOARD_SIDE_MAX || height * (width + 1) != rows.len + 1)
        return false;
    *cells = (struct cells){.width = (int)width, .height = (int)height};
    for (size_t row = 0, at = 0; row < height; row++, at += width + 1) {
        const uint32_t whole_row = (UINT32_C(1) << width) - 1;
        uint32_t x = 0, o = 0, empty = 0;

        for (size_t column = 0; column < width; column += SWAR_BYTES) {
            const uint64_t bytes = bytes_at(rows, at + column);

            x |= swar_bits(swar_equal(bytes, 'x')) << column;
            o |= swar_bits(swar_equal(bytes, 'o')) << column;
            empty |= swar_bits(swar_equal(bytes, '.')) << column;
        }
        if (((x | o | empty) & whole_row) != whole_row || (row > 0 && rows.text[at - 1] != '/'))
            return false;
        cells->stones[SIDE_X].rows[row] = x & whole_row;
        cells->stones[SIDE_O].rows[row] = o & whole_row;
    }
    return true;
}

bool board_cells_parse(struct board_position *position, struct board_variant variant,
                       struct span rows, enum side turn, struct error *err)
{
    struct cells cells;

    if ((!parse_own_rows(rows, &cells) && !parse_rows(rows, &cells, err)) ||
        !board_position_start(position, variant, cells.width, cells.height, err))
        return false;
    memcpy(position->stones, cells.stones, sizeof cells.stones);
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
