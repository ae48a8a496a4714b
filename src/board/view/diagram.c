#include "board/view/diagram.h"

#include <stdio.h>

#include "board/formats/move.h"
#include "board/games/game.h"
#include "board/games/in_a_row.h"

#define ALERT "#e0362c"

/* The colours that pick out the last move and the winning line, and the best moves. */
struct highlights {
    const char *move, *best, *best_edge;
};

static const struct highlights red_and_yellow = {ALERT, "#ffd23f", "#7a5c00"};
static const struct highlights green = {"#4dffa0", "#9cf5c4", "#0b6b3a"}; /* For coloured stones. */

struct diagram {
    struct output *out;
    const struct board_scene *scene;
    const struct board_position *position;
    const struct board_look *look;
    const struct highlights *highlights;
    double pitch;
};

struct style {
    char text[96];
};

static struct style style_of(const char *fill, const char *stroke)
{
    struct style style;

    snprintf(style.text, sizeof style.text, "fill='%s' stroke='%s'", fill, stroke);
    return style;
}

static struct style stroke_of(const char *stroke, const char *others)
{
    struct style style;

    snprintf(style.text, sizeof style.text, "stroke='%s' %s", stroke, others);
    return style;
}

static struct svg_point point_at(const struct diagram *diagram, double row, double column)
{
    return (struct svg_point){DIAGRAM_MARGIN + (column + 0.5) * diagram->pitch,
                              DIAGRAM_MARGIN + (row + 0.5) * diagram->pitch};
}

static struct svg_point centre_of(const struct diagram *diagram, int square)
{
    return point_at(diagram, square_row(square), square_column(square));
}

static struct svg_point moved(struct svg_point point, double right, double down)
{
    return (struct svg_point){point.x + right, point.y + down};
}

static void write_number(struct output *out, struct svg_point centre, double size,
                         const char *style, int number)
{
    char text[16];

    snprintf(text, sizeof text, "%d", number);
    svg_text(out, centre, size, style, span_of(text));
}

static void write_coordinates(const struct diagram *diagram)
{
    const struct board_position *position = diagram->position;

    svg_begin_group(diagram->out, (struct svg_point){0, 0}, "fill='#555'");
    for (int column = 0; column < position->width; column++) {
        const char letter = (char)('a' + column);
        svg_text(diagram->out,
                 (struct svg_point){point_at(diagram, 0, column).x, DIAGRAM_MARGIN / 2}, 13, "",
                 (struct span){&letter, 1});
    }
    for (int row = 0; row < position->height; row++)
        write_number(diagram->out,
                     (struct svg_point){DIAGRAM_MARGIN / 2, point_at(diagram, row, 0).y}, 13, "",
                     board_row_number(position, row));
    svg_end_group(diagram->out);
}

static void write_stars(const struct diagram *diagram)
{
    const int width = diagram->position->width, height = diagram->position->height;
    const double in = diagram->look->star_inset;

    if (diagram->look->star_side_min == 0 || MIN(width, height) < diagram->look->star_side_min)
        return;
    for (int corner = 0; corner < 4; corner++)
        svg_circle(
            diagram->out,
            point_at(diagram, corner & 1 ? height - 1 - in : in, corner & 2 ? width - 1 - in : in),
            3, "");
    if (width % 2 == 1 && height % 2 == 1)
        svg_circle(diagram->out, centre_of(diagram, square_at(height / 2, width / 2)), 3, "");
}

static void write_holes(const struct diagram *diagram)
{
    for (int row = 0; row < diagram->position->height; row++)
        for (int column = 0; column < diagram->position->width; column++)
            svg_circle(diagram->out, point_at(diagram, row, column), 0.42 * diagram->pitch,
                       "fill='#fff'");
}

static void write_rules(const struct diagram *diagram)
{
    const int width = diagram->position->width, height = diagram->position->height;
    const bool crossings = diagram->look->ruling == RULING_CROSSINGS;
    const double out_by = crossings ? 0 : 0.5;

    for (int row = 0; row < height + !crossings; row++)
        svg_line(diagram->out, point_at(diagram, row - out_by, -out_by),
                 point_at(diagram, row - out_by, width - 1 + out_by), "");
    for (int column = 0; column < width + !crossings; column++)
        svg_line(diagram->out, point_at(diagram, -out_by, column - out_by),
                 point_at(diagram, height - 1 + out_by, column - out_by), "");
}

static void write_ground(const struct diagram *diagram)
{
    const struct board_look *look = diagram->look;
    const struct svg_point size = {diagram->position->width * diagram->pitch,
                                   diagram->position->height * diagram->pitch};

    svg_rect(diagram->out, (struct svg_point){DIAGRAM_MARGIN, DIAGRAM_MARGIN}, size,
             style_of(look->ground, "none").text);
    svg_begin_group(diagram->out, (struct svg_point){0, 0},
                    style_of(look->lines, look->lines).text);
    if (look->ruling == RULING_HOLES)
        write_holes(diagram);
    else
        write_rules(diagram);
    write_stars(diagram);
    svg_end_group(diagram->out);
}

static void write_cross(struct output *out, struct svg_point centre, double reach,
                        const char *style)
{
    svg_line(out, moved(centre, -reach, -reach), moved(centre, reach, reach), style);
    svg_line(out, moved(centre, -reach, reach), moved(centre, reach, -reach), style);
}

static void write_nought_or_cross(const struct diagram *diagram, int square, enum side side)
{
    const struct svg_point centre = centre_of(diagram, square);
    const double pitch = diagram->pitch;

    if (board_scene_has(diagram->scene, square, MARK_LAST))
        svg_rect(diagram->out, moved(centre, 2 - pitch / 2, 2 - pitch / 2),
                 (struct svg_point){pitch - 4, pitch - 4},
                 "fill='none' stroke='" ALERT "' stroke-width='2'");
    if (side == SIDE_X)
        write_cross(diagram->out, centre, 0.21 * pitch,
                    "stroke='#222' stroke-width='4' stroke-linecap='round'");
    else
        svg_circle(diagram->out, centre, 0.24 * pitch,
                   "fill='none' stroke='#1f6fb5' stroke-width='4'");
}

static double stone_radius(const struct diagram *diagram)
{
    return (diagram->look->ruling == RULING_CROSSINGS ? 0.46 : 0.42) * diagram->pitch;
}

static void write_disc(const struct diagram *diagram, int square, enum side side, double radius)
{
    const struct board_stone_look *stone = &diagram->look->stones[side];

    svg_circle(diagram->out, centre_of(diagram, square), radius,
               style_of(stone->fill, stone->edge).text);
}

static void write_piece(const struct diagram *diagram, int square, enum side side)
{
    if (diagram->look->stones == NULL) {
        write_nought_or_cross(diagram, square, side);
        return;
    }
    write_disc(diagram, square, side, stone_radius(diagram));
    if (board_scene_has(diagram->scene, square, MARK_LAST))
        svg_circle(diagram->out, centre_of(diagram, square), stone_radius(diagram) + 1,
                   stroke_of(diagram->highlights->move, "fill='none' stroke-width='2.5'").text);
}

/* A disc that has been flipped keeps the colour of who played it around its number. */
static void write_move_number(const struct diagram *diagram, int square, enum side shown)
{
    const struct board_scene_square *seen = &diagram->scene->squares[square];
    const struct svg_point centre = centre_of(diagram, square);
    const double pitch = diagram->pitch, radius = stone_radius(diagram);
    const bool flips = diagram->position->game->counts != NULL;

    if (diagram->look->stones == NULL) {
        write_number(diagram->out, moved(centre, 0.34 * pitch, 0.37 * pitch), 0.19 * pitch,
                     "fill='#444'", seen->number);
        return;
    }
    if (seen->mover != shown)
        write_disc(diagram, square, seen->mover, 0.52 * radius);
    write_number(diagram->out, centre,
                 (flips               ? 0.66
                  : seen->number > 99 ? 0.8
                                      : 1) *
                     radius,
                 style_of(diagram->look->stones[seen->mover].lettering, "none").text, seen->number);
}

/* A move that is yet to come: a smaller stone in a dashed ring, or a faint nought or cross. */
static void write_line_move(const struct diagram *diagram, int square)
{
    const struct board_scene_square *seen = &diagram->scene->squares[square];
    const struct svg_point centre = centre_of(diagram, square);
    const double radius = stone_radius(diagram);

    if (diagram->look->stones == NULL) {
        svg_begin_group(diagram->out, (struct svg_point){0, 0}, "opacity='0.3'");
        write_nought_or_cross(diagram, square, seen->mover);
        svg_end_group(diagram->out);
        write_move_number(diagram, square, seen->mover);
        return;
    }
    svg_circle(diagram->out, centre, radius - 0.5,
               "fill='none' stroke='#333' stroke-dasharray='3 2'");
    write_disc(diagram, square, seen->mover, 0.72 * radius);
    write_number(diagram->out, centre, (seen->number > 99 ? 0.65 : 0.85) * radius,
                 style_of(diagram->look->stones[seen->mover].lettering, "none").text, seen->number);
}

static struct style best_style(const struct diagram *diagram)
{
    return style_of(diagram->highlights->best, diagram->highlights->best_edge);
}

/* The text lies on a plate that hides the rules, or in a hole. */
static void write_score(const struct diagram *diagram, int square, int score)
{
    const struct board_score_label label = board_scene_score_label(diagram->scene, score);
    const struct svg_point centre = centre_of(diagram, square);
    const bool in_hole = diagram->look->ruling == RULING_HOLES;
    const double width = (in_hole ? 0.76 : 0.92) * diagram->pitch, height = 0.5 * diagram->pitch;
    const double size = MIN(0.32 * diagram->pitch, 1.45 * width / (double)strlen(label.text));
    const unsigned marks = diagram->scene->squares[square].marks;
    const struct style style =
        marks & MARK_BEST
            ? best_style(diagram)
            : style_of(marks & MARK_CHOICE ? diagram->highlights->best : "#fff", "none");

    if (in_hole)
        svg_circle(diagram->out, centre, stone_radius(diagram), style.text);
    else
        svg_rect(diagram->out, moved(centre, -width / 2, -height / 2),
                 (struct svg_point){width, height}, style.text);
    svg_text(diagram->out, centre, size, "fill='#111'", span_of(label.text));
}

static void write_empty_square(const struct diagram *diagram, int square)
{
    const struct analysis *analysis = &diagram->scene->record->analysis;
    const struct board_scene_square *seen = &diagram->scene->squares[square];
    const struct svg_point centre = centre_of(diagram, square);
    const double radius = 0.36 * diagram->pitch;

    if (seen->marks & MARK_LINE)
        write_line_move(diagram, square);
    else if (seen->marks & MARK_SCORED)
        write_score(diagram, square, seen->score);
    else if (seen->marks & MARK_BEST && analysis->has_score)
        write_score(diagram, square, analysis->score);
    else if (seen->marks & MARK_BEST)
        svg_circle(diagram->out, centre, 0.8 * radius, best_style(diagram).text);
    else if (seen->marks & MARK_CHOICE)
        svg_circle(diagram->out, centre, 0.45 * radius, best_style(diagram).text);
    else if (seen->marks & MARK_LEGAL)
        svg_circle(diagram->out, centre, 0.3 * radius, "fill='#000' fill-opacity='0.3'");
    else if (seen->marks & MARK_FORBIDDEN)
        write_cross(diagram->out, centre, 0.5 * radius, "stroke='" ALERT "' stroke-width='2.5'");
}

static void write_square(const struct diagram *diagram, int square)
{
    const enum cell cell =
        board_position_cell(diagram->position, square_row(square), square_column(square));

    if (cell == CELL_EMPTY) {
        write_empty_square(diagram, square);
    } else if (cell != CELL_OFF_BOARD) {
        write_piece(diagram, square, (enum side)cell);
        if (diagram->scene->squares[square].number > 0)
            write_move_number(diagram, square, (enum side)cell);
    }
}

/* Drawn from the first stone of each line, and under the stones, so that numbers stay legible. */
static void write_winning_lines(const struct diagram *diagram, int square, enum side side)
{
    const struct board_position *position = diagram->position;

    for (int i = 0; i < DIRECTION_COUNT; i++) {
        const struct direction way = direction_number(i);
        const int reach = board_in_a_row_reach(position, side, square, way);
        const bool wins = reach + 1 == position->run ||
                          (reach >= position->run && position->game->overline_wins[side]);

        if (wins && board_in_a_row_reach(position, side, square, direction_opposite(way)) == 0)
            svg_line(diagram->out, centre_of(diagram, square),
                     centre_of(diagram, square + reach * square_at(way.down, way.right)),
                     stroke_of(diagram->highlights->move,
                               "stroke-opacity='0.6' stroke-width='35' stroke-linecap='round'")
                         .text);
    }
}

struct svg_point board_diagram_write(struct output *out, const struct board_scene *scene)
{
    const struct board_position *position = scene->position;
    const struct board_look *look = position->game->look;
    const int side = MAX(position->width, position->height);
    const struct diagram diagram = {
        .out = out,
        .scene = scene,
        .position = position,
        .look = look,
        .highlights = look->stones == NULL || look->stones == board_black_and_white
                          ? &red_and_yellow
                          : &green,
        .pitch = look->ruling == RULING_CROSSINGS || side > 10 ? 30
                 : side > 4                                    ? 44
                                                               : 64,
    };

    write_ground(&diagram);
    write_coordinates(&diagram);
    for (int square = 0; square < SQUARE_LIMIT; square++)
        if (board_scene_has(scene, square, MARK_WINNING))
            write_winning_lines(&diagram, square,
                                squares_has(&position->stones[SIDE_X], square) ? SIDE_X : SIDE_O);
    for (int square = 0; square < SQUARE_LIMIT; square++)
        write_square(&diagram, square);
    return point_at(&diagram, position->height - 0.5, position->width - 0.5);
}
