#include "board/view/text.h"

#include <stdlib.h>

#include "board/formats/move.h"
#include "board/games/game.h"

struct board_glyph board_glyph_at(const struct board_scene *scene, int square, bool unicode)
{
    const enum cell cell =
        board_position_cell(scene->position, square_row(square), square_column(square));
    const unsigned marks = scene->marks[square];

    if (cell == CELL_X || cell == CELL_O) {
        static const char *const letters[2][2] = {{"x", "X"}, {"o", "O"}};
        const bool round = unicode && scene->position->game->look->stones != NULL;

        return (struct board_glyph){round ? "●" : letters[cell][(marks & MARK_WINNING) != 0],
                                    cell == CELL_X ? TINT_X : TINT_O};
    }
    if (marks & MARK_BEST)
        return (struct board_glyph){unicode ? "◆" : "@", TINT_HINT};
    if (marks & MARK_CHOICE)
        return (struct board_glyph){unicode ? "◇" : "?", TINT_HINT};
    if (marks & MARK_FORBIDDEN)
        return (struct board_glyph){"!", TINT_ALERT};
    if (marks & MARK_LEGAL)
        return (struct board_glyph){"+", TINT_HINT};
    return (struct board_glyph){unicode ? "·" : ".", TINT_FAINT};
}

bool board_text_locale_is_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};

    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name != NULL && name[0] != '\0')
            return strcasestr(name, "utf-8") != NULL || strcasestr(name, "utf8") != NULL;
    }
    return false;
}

static void paint(struct output *out, const struct board_scene *scene, enum board_tint tint,
                  bool winning)
{
    const struct board_palette *palette = &scene->position->game->look->palette;

    output_format(out, "\033[38;5;%d;48;5;%dm", palette->tints[tint],
                  winning ? palette->winning_ground : palette->ground);
}

/* What stands before a column: the last move is in brackets. */
static char gap_before(const struct board_scene *scene, int row, int column)
{
    if (scene->marks[square_at(row, column)] & MARK_LAST)
        return '(';
    return column > 0 && scene->marks[square_at(row, column - 1)] & MARK_LAST ? ')' : ' ';
}

static void write_row(struct output *out, const struct board_scene *scene, int row,
                      struct board_text_style style)
{
    const int width = scene->position->width;

    for (int column = 0; column <= width; column++) {
        const int square = square_at(row, column);
        const char gap = gap_before(scene, row, column);

        if (style.color)
            paint(out, scene, TINT_ALERT, false);
        if (column < width || gap != ' ' || style.color)
            output_char(out, gap);
        if (column == width)
            break;

        const struct board_glyph glyph = board_glyph_at(scene, square, style.unicode);
        if (style.color)
            paint(out, scene, glyph.tint, scene->marks[square] & MARK_WINNING);
        output_string(out, glyph.symbol);
    }
    output_string(out, style.color ? "\033[0m\n" : "\n");
}

void board_text_write_board(struct output *out, const struct board_record *record,
                            struct board_text_style style)
{
    const struct board_position *position = &record->position;
    const int digits = position->height > 9 ? 2 : 1;
    struct board_scene scene;

    board_scene_build(&scene, record);
    output_repeat(out, ' ', (size_t)digits);
    for (int column = 0; column < position->width; column++)
        output_format(out, " %c", 'a' + column);
    output_char(out, '\n');
    for (int row = 0; row < position->height; row++) {
        output_format(out, "%*d", digits, board_row_number(position, row));
        write_row(out, &scene, row, style);
    }
    board_scene_write_captions(out, &scene, record);
    output_char(out, '\n');
}
