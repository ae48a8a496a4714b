#include "board/view/text.h"

#include <stdio.h>
#include <stdlib.h>

#include "board/formats/move.h"
#include "board/games/game.h"
#include "board/view/captions.h"
#include "board/view/width.h"

struct board_glyph board_glyph_at(const struct board_scene *scene, int square, bool unicode)
{
    const enum cell cell =
        board_position_cell(scene->position, square_row(square), square_column(square));
    const unsigned marks = scene->squares[square].marks;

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

/* A square's glyph, or the number or score that takes its place. */
struct label {
    char text[24];
    enum board_tint tint;
};

static struct label label_at(const struct board_scene *scene, int square, bool unicode)
{
    const struct board_scene_square *seen = &scene->squares[square];
    const struct board_glyph glyph = board_glyph_at(scene, square, unicode);
    const bool is_empty = glyph.tint != TINT_X && glyph.tint != TINT_O;
    struct label label = {.tint = glyph.tint};

    if (seen->marks & MARK_LINE) {
        snprintf(label.text, sizeof label.text, "%d", seen->number);
        label.tint = seen->mover == SIDE_X ? TINT_X : TINT_O;
    } else if (seen->marks & MARK_SCORED && is_empty) {
        snprintf(label.text, sizeof label.text, "%s%s",
                 seen->marks & (MARK_BEST | MARK_CHOICE) ? glyph.symbol : "",
                 board_scene_score_label(scene, seen->score).text);
        label.tint = TINT_HINT;
    } else {
        snprintf(label.text, sizeof label.text, "%s", glyph.symbol);
    }
    return label;
}

static int label_width(const struct label *label)
{
    return (int)board_text_width(span_of(label->text));
}

/* The columns of text for each square: the widest label, and a gap. */
static int pitch_of(const struct board_scene *scene, bool unicode)
{
    int widest = 1;

    for (int square = 0; square < SQUARE_LIMIT; square++) {
        if (scene->squares[square].marks & (MARK_LINE | MARK_SCORED)) {
            const struct label label = label_at(scene, square, unicode);
            widest = MAX(widest, MAX(label_width(&label), 2));
        }
    }
    return widest + 1;
}

/* The last move is in brackets, which stand in the gaps on each side of it. */
static void write_gap(struct output *out, const struct board_scene *scene, int square, int width)
{
    const bool closes = square_column(square) > 0 && board_scene_has(scene, square - 1, MARK_LAST);
    const bool opens = board_scene_has(scene, square, MARK_LAST);

    output_string(out, closes ? ")" : "");
    output_repeat(out, ' ', (size_t)MAX(width - closes - opens, 0));
    output_string(out, opens ? "(" : "");
}

static void write_row(struct output *out, const struct board_scene *scene, int row, int pitch,
                      struct board_text_style style)
{
    const int end = square_at(row, scene->position->width);

    for (int square = square_at(row, 0); square < end; square++) {
        const struct label label = label_at(scene, square, style.unicode);

        if (style.color)
            paint(out, scene, TINT_ALERT, false);
        write_gap(out, scene, square, pitch - label_width(&label));
        if (style.color)
            paint(out, scene, label.tint, board_scene_has(scene, square, MARK_WINNING));
        output_string(out, label.text);
    }
    if (style.color)
        paint(out, scene, TINT_ALERT, false);
    write_gap(out, scene, end, style.color ? 1 : 0);
    output_string(out, style.color ? "\033[0m\n" : "\n");
}

void board_text_write_board(struct output *out, const struct board_record *record,
                            struct board_text_style style, const struct board_view_options *options)
{
    const struct board_position *position = &record->position;
    const int digits = position->height > 9 ? 2 : 1;
    struct board_scene scene;

    board_scene_build(&scene, record, options);

    const int pitch = pitch_of(&scene, style.unicode);
    output_repeat(out, ' ', (size_t)digits);
    for (int column = 0; column < position->width; column++)
        output_format(out, "%*c", pitch, 'a' + column);
    output_char(out, '\n');
    for (int row = 0; row < position->height; row++) {
        output_format(out, "%*d", digits, board_row_number(position, row));
        write_row(out, &scene, row, pitch, style);
    }
    if (!options->no_captions)
        board_captions_write(out, &scene);
    output_char(out, '\n');
}
