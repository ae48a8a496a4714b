#include "board/play/draw_board.h"

#include <curses.h>
#include <langinfo.h>

#include "board/formats/move.h"
#include "board/games/game.h"

static short pair_of(enum board_tint tint, bool winning)
{
    return (short)(1 + 2 * tint + winning);
}

static void make_pairs(const struct board_position *position)
{
    static const struct board_palette eight_colors = {
        COLOR_GREEN, COLOR_RED, {COLOR_BLACK, COLOR_WHITE, COLOR_BLACK, COLOR_BLUE, COLOR_RED}};
    const struct board_palette *palette =
        COLORS >= 256 ? &position->game->look->palette : &eight_colors;

    for (enum board_tint tint = 0; tint < TINT_COUNT; tint++) {
        init_pair(pair_of(tint, false), palette->tints[tint], palette->ground);
        init_pair(pair_of(tint, true), palette->tints[tint], palette->winning_ground);
    }
}

struct board_text_style board_draw_start(const struct board_position *position, bool color)
{
    if (!color || !has_colors() || start_color() != OK)
        return (struct board_text_style){0};
    use_default_colors();
    make_pairs(position);
    return (struct board_text_style){.color = true,
                                     .unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0};
}

static void use_tint(struct board_text_style style, enum board_tint tint, bool winning)
{
    attr_set(A_NORMAL, (short)(style.color ? pair_of(tint, winning) : 0), NULL);
}

static char ground_at(const struct board_layout *layout, int down, int right)
{
    if (!layout->ruled)
        return ' ';
    return " -|+"[(down % 2 == 0) + 2 * (right % 4 == 0)];
}

static const char *rule_symbol(char ground, int down, int right, int last_down, int last_right)
{
    static const char *const crossings[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};

    if (ground != '+')
        return ground == '-' ? "─" : "│";
    return crossings[(down > 0) + (down == last_down)][(right > 0) + (right == last_right)];
}

/* An arrow beside a row's number says that more rows lie beyond it. */
static void draw_coordinates(const struct board_layout *layout,
                             const struct board_position *position)
{
    const int end_row = layout->first_row + layout->rows_shown;

    for (int column = 0; column < position->width; column++)
        mvaddch(0, board_layout_x(layout, column), (chtype)('a' + column));
    for (int row = layout->first_row; row < end_row; row++)
        mvprintw(board_layout_y(layout, row), 0, "%2d", board_row_number(position, row));
    if (layout->first_row > 0)
        mvaddch(board_layout_y(layout, layout->first_row), LAYOUT_BOARD_LEFT - 1, '^');
    if (end_row < position->height)
        mvaddch(board_layout_y(layout, end_row - 1), LAYOUT_BOARD_LEFT - 1, 'v');
}

static void draw_ground(const struct board_layout *layout, struct board_text_style style)
{
    const struct board_area area = layout->board;

    use_tint(style, TINT_FAINT, false);
    for (int down = 0; down < area.lines; down++) {
        move(area.y + down, area.x);
        for (int right = 0; right < area.columns; right++) {
            const char ground = ground_at(layout, down, right);
            if (style.unicode && ground != ' ')
                addstr(rule_symbol(ground, down, right, area.lines - 1, area.columns - 1));
            else
                addch((chtype)ground);
        }
    }
}

static void draw_brackets(const struct board_layout *layout, int square,
                          const char brackets[static 2])
{
    const int y = board_layout_y(layout, square_row(square));
    const int x = board_layout_x(layout, square_column(square));

    mvaddch(y, x - 1, (chtype)brackets[0]);
    mvaddch(y, x + 1, (chtype)brackets[1]);
}

static void draw_square(const struct board_layout *layout, struct board_text_style style,
                        const struct board_scene *scene, int square)
{
    const struct board_glyph glyph = board_glyph_at(scene, square, style.unicode);

    use_tint(style, glyph.tint, board_scene_has(scene, square, MARK_WINNING));
    if (!layout->ruled || glyph.tint != TINT_FAINT)
        mvaddstr(board_layout_y(layout, square_row(square)),
                 board_layout_x(layout, square_column(square)), glyph.symbol);
    if (board_scene_has(scene, square, MARK_LAST)) {
        use_tint(style, TINT_ALERT, false);
        draw_brackets(layout, square, "()");
    }
}

void board_draw(const struct board_layout *layout, struct board_text_style style,
                const struct board_scene *scene, int cursor)
{
    draw_coordinates(layout, scene->position);
    draw_ground(layout, style);
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (board_layout_shows(layout, square) && square_column(square) < scene->position->width)
            draw_square(layout, style, scene, square);
    if (cursor != MOVE_NONE && board_layout_shows(layout, cursor)) {
        use_tint(style, TINT_HINT, false);
        draw_brackets(layout, cursor, "[]");
    }
    attr_set(A_NORMAL, 0, NULL);
}
