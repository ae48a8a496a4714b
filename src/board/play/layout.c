#include "board/play/layout.h"

#include "board/games/game.h"

enum { PANEL_GAP = 2, PANEL_COLUMNS_MIN = 14, PANEL_COLUMNS_USUAL = 28 };
enum { ROWS_SHOWN_MIN = 3, COLUMNS_MIN = 20 };

static int pitch_across(const struct board_layout *layout)
{
    return layout->ruled ? 4 : 2;
}

static int pitch_down(const struct board_layout *layout)
{
    return layout->ruled ? 2 : 1;
}

int board_layout_x(const struct board_layout *layout, int column)
{
    return LAYOUT_BOARD_LEFT + column * pitch_across(layout) + pitch_across(layout) / 2;
}

int board_layout_y(const struct board_layout *layout, int row)
{
    return LAYOUT_BOARD_TOP + (row - layout->first_row) * pitch_down(layout) + layout->ruled;
}

bool board_layout_shows(const struct board_layout *layout, int square)
{
    return square_row(square) >= layout->first_row &&
           square_row(square) < layout->first_row + layout->rows_shown;
}

static struct board_area place_panel(struct board_area board, int lines, int columns)
{
    const int right = board.x + board.columns + PANEL_GAP, bottom = board.y + board.lines;
    const struct board_area beside = {0, right, lines - LAYOUT_FOOT_LINES, columns - right};
    const struct board_area below = {bottom, 0, lines - LAYOUT_FOOT_LINES - bottom, columns};

    if (beside.columns >= PANEL_COLUMNS_USUAL ||
        (beside.columns >= PANEL_COLUMNS_MIN &&
         beside.lines * beside.columns > below.lines * below.columns))
        return beside;
    return below;
}

static void scroll_to(struct board_layout *layout, const struct board_position *position, int row)
{
    const int shown = layout->rows_shown, margin = shown / 3;
    const int first = MAX(MIN(layout->first_row, row - margin), row + margin + 1 - shown);

    layout->first_row = MAX(MIN(first, position->height - shown), 0);
}

void board_layout_update(struct board_layout *layout, const struct board_position *position,
                         int lines, int columns, int focus)
{
    const int room = lines - LAYOUT_BOARD_TOP - LAYOUT_FOOT_LINES;

    layout->lines_needed =
        LAYOUT_BOARD_TOP + MIN(position->height, ROWS_SHOWN_MIN) + LAYOUT_FOOT_LINES;
    layout->columns_needed = MAX(LAYOUT_BOARD_LEFT + 2 * position->width + 1, COLUMNS_MIN);
    layout->fits = lines >= layout->lines_needed && columns >= layout->columns_needed;
    if (!layout->fits) {
        layout->rows_shown = 0;
        return;
    }
    layout->ruled =
        position->game->look->ruling != RULING_CROSSINGS && 2 * position->height + 1 <= room &&
        LAYOUT_BOARD_LEFT + 4 * position->width + 1 + PANEL_GAP + PANEL_COLUMNS_USUAL <= columns;
    layout->rows_shown = MIN(position->height, room);
    scroll_to(layout, position, square_row(focus));
    layout->board = (struct board_area){LAYOUT_BOARD_TOP, LAYOUT_BOARD_LEFT,
                                        layout->rows_shown * pitch_down(layout) + layout->ruled,
                                        position->width * pitch_across(layout) + 1};
    layout->panel = place_panel(layout->board, lines, columns);
}

int board_layout_square_at(const struct board_layout *layout, const struct board_position *position,
                           int y, int x)
{
    const bool stones_fall = position->game->square_in_column != NULL;
    const int down = y - LAYOUT_BOARD_TOP, right = x - LAYOUT_BOARD_LEFT;
    const int row = down / pitch_down(layout), column = right / pitch_across(layout);

    if (!layout->fits || right < 0 || column >= position->width || down >= layout->board.lines ||
        (layout->ruled && right % pitch_across(layout) == 0))
        return MOVE_NONE;
    if (stones_fall)
        return square_at(0, column);
    if (down < 0 || (layout->ruled && down % pitch_down(layout) == 0))
        return MOVE_NONE;
    return square_at(layout->first_row + row, column);
}
