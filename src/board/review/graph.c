/* The score after each ply, with x's lead upwards. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "board/formats/cells.h"
#include "board/formats/move.h"
#include "board/review/report.h"
#include "draw/svg.h"

enum { PANEL_WIDTH = 760, PANEL_HEIGHT = 320, LEFT = 64, RIGHT = 24, TOP = 48, BOTTOM = 44 };
enum { PLOT_WIDTH = PANEL_WIDTH - LEFT - RIGHT, PLOT_HEIGHT = PANEL_HEIGHT - TOP - BOTTOM };
enum { LETTER_SIZE = 12, TITLE_SIZE = 15, PLY_LABELS_MAX = 15 };

struct graph {
    struct output *out;
    const struct board_review *review;
    int plies;
    int step, steps; /* Between the lines of the grid, and how many lie above 0. */
    bool has_wins;   /* They lie on a line of their own, beyond the others. */
};

static int score_after(const struct graph *graph, int plies)
{
    return plies == 0 ? graph->review->first_score : graph->review->moves[plies - 1].score;
}

static bool is_win(const struct graph *graph, int score)
{
    return board_score_win_plies(score, graph->review->in_points) >= 0;
}

/* The least of 1, 2, 5, 10 and so on that covers `span` in `steps`. */
static int round_step(int span, int steps)
{
    static const int factors[] = {1, 2, 5};

    for (int64_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT(factors); i++)
            if (power * factors[i] * steps >= span)
                return (int)(power * factors[i]);
}

static void choose_scale(struct graph *graph)
{
    enum { STEPS_MAX = 4 };
    int highest = 1;

    for (int ply = 0; ply <= graph->plies; ply++) {
        if (is_win(graph, score_after(graph, ply)))
            graph->has_wins = true;
        else
            highest = MAX(highest, abs(score_after(graph, ply)));
    }
    graph->step = round_step(highest, STEPS_MAX);
    graph->steps = (highest + graph->step - 1) / graph->step;
}

static double across(const struct graph *graph, double plies)
{
    return LEFT + PLOT_WIDTH * plies / graph->plies;
}

static double height_of(const struct graph *graph, double steps)
{
    return TOP + PLOT_HEIGHT * (1 - steps / (graph->steps + graph->has_wins)) / 2;
}

static struct svg_point point_after(const struct graph *graph, int plies)
{
    const int score = score_after(graph, plies), win_steps = graph->steps + 1;
    const double steps = !is_win(graph, score) ? (double)score / graph->step
                         : score > 0           ? win_steps
                                               : -win_steps;

    return (struct svg_point){across(graph, plies), height_of(graph, steps)};
}

static void label(const struct graph *graph, double x, double y, const char *style,
                  const char *text)
{
    svg_text(graph->out, (struct svg_point){x, y}, LETTER_SIZE, style, span_of(text));
}

static void draw_axes(const struct graph *graph)
{
    const int lines = graph->steps + graph->has_wins;
    const int ply_step = round_step(graph->plies, PLY_LABELS_MAX);
    char text[32];

    for (int line = -lines; line <= lines; line++) {
        const double y = height_of(graph, line);

        svg_line(graph->out, (struct svg_point){LEFT, y}, (struct svg_point){LEFT + PLOT_WIDTH, y},
                 line == 0 ? "stroke='#555'" : "stroke='#ddd'");
        if (abs(line) > graph->steps)
            snprintf(text, sizeof text, "%c wins", line > 0 ? 'x' : 'o');
        else if (line != 0)
            snprintf(text, sizeof text, "%c +%d", line > 0 ? 'x' : 'o', abs(line) * graph->step);
        label(graph, LEFT - 6, y, "fill='#444' text-anchor='end'", line == 0 ? "0" : text);
    }
    for (int ply = 0; ply <= graph->plies; ply += ply_step) {
        snprintf(text, sizeof text, "%d", ply);
        label(graph, across(graph, ply), TOP + PLOT_HEIGHT + 20, "fill='#444'", text);
    }
    label(graph, LEFT + PLOT_WIDTH / 2.0, PANEL_HEIGHT - 10, "fill='#444'", "plies played");
}

static void draw_curve(const struct graph *graph)
{
    svg_begin_group(graph->out, (struct svg_point){0, 0},
                    "stroke='#1f57b8' stroke-width='2' stroke-linecap='round'");
    for (int ply = 0; ply < graph->plies; ply++)
        svg_line(graph->out, point_after(graph, ply), point_after(graph, ply + 1), "");
    svg_end_group(graph->out);
}

/* A mistake by x sends the curve down, so its label goes below. */
static void mark_mistakes(const struct graph *graph)
{
    for (int i = 0; i < graph->plies; i++) {
        const struct board_reviewed_move *move = &graph->review->moves[i];
        const struct svg_point point = point_after(graph, i + 1);
        const char *style = move->grade == GRADE_BLUNDER ? "fill='#c62828'" : "fill='#b86e00'";
        char text[16];

        if (move->grade < GRADE_MISTAKE)
            continue;
        snprintf(text, sizeof text, "%s%s",
                 board_move_name(&graph->review->game->position, move->move).text,
                 board_grade_mark(move->grade));
        svg_circle(graph->out, point, 4, style);
        label(graph, point.x, point.y + (move->side == SIDE_X ? 11 : -11), style, text);
    }
}

static void draw_title(const struct graph *graph)
{
    struct output title = output_in_memory();

    output_format(&title, "Game %" PRIu64, graph->review->number);
    for (enum side side = SIDE_X; side <= SIDE_O; side++) {
        const size_t before = title.len;

        output_format(&title, ", %c: ", board_side_letter(side));
        const size_t bare = title.len;
        board_review_write_name(&title, graph->review, side);
        title.len = title.len == bare ? before : title.len;
    }
    svg_text(graph->out, (struct svg_point){PANEL_WIDTH / 2.0, TOP / 3.0}, TITLE_SIZE,
             "fill='#000'", output_text(&title));
    output_release(graph->out, &title);
}

void board_review_write_graph(struct output *out, const struct board_review *review, size_t place)
{
    struct graph graph = {.out = out, .review = review, .plies = review->game->moves.count};

    choose_scale(&graph);
    svg_begin_group(out, (struct svg_point){0, (double)place * PANEL_HEIGHT}, "");
    draw_title(&graph);
    draw_axes(&graph);
    draw_curve(&graph);
    mark_mistakes(&graph);
    svg_end_group(out);
}

void board_review_write_drawing(struct output *out, const struct output *graphs, size_t count)
{
    const struct svg_point size = {PANEL_WIDTH, (double)count * PANEL_HEIGHT};

    svg_begin(out, size, span_of("The score after each move"));
    svg_rect(out, (struct svg_point){0, 0}, size, "fill='#fff'");
    output_append(out, graphs);
    svg_end(out);
}
