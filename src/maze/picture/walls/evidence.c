#include "maze/picture/walls/evidence.h"

/* Each piece of evidence is from -1 to 1. */

static double covers_the_drawing(const struct maze_walls *walls)
{
    return walls->plan.coverage;
}

/* The lines between tiles are connected too, but are no floor. */
static double floor_is_connected(const struct maze_walls *walls)
{
    const struct maze_floor_plan *plan = &walls->plan;

    return plan->widths.gap * 4 <= plan->widths.line && plan->wall_share < 0.5 ? 0
                                                                               : plan->floor_share;
}

/* A wall that is too faint for the reading breaks the others into more pieces. */
static double walls_are_connected(const struct maze_walls *walls)
{
    const size_t pieces = walls->plan.pieces;

    return (walls->plan.wall_share + 1.0 / (double)(MAX(pieces, 2) - 1)) / 2;
}

static double gates_are_joined(const struct maze_walls *walls)
{
    const struct maze_floor_plan *plan = &walls->plan;

    if (plan->gate_count == 2)
        return plan->gates[0].region == plan->gates[1].region ? 1 : 0.6;
    return plan->has_border && plan->gate_count < 2 ? 0.25 : 0;
}

static double marks_are_joined(const struct maze_walls *walls)
{
    const struct maze_floor_plan *plan = &walls->plan;

    for (size_t i = 1; i < plan->mark_count; i++)
        for (size_t j = 0; j < i; j++)
            if (plan->marks[i].region == plan->marks[j].region && plan->marks[i].blob.is_compact &&
                plan->marks[j].blob.is_compact)
                return 1;
    return 0.5 * (plan->mark_count == 1 && plan->gate_count == 1 &&
                  plan->marks[0].region == plan->gates[0].region);
}

static double walls_are_thin(const struct maze_walls *walls)
{
    const struct maze_widths widths = walls->plan.widths;

    return (widths.wall * 3 < widths.corridor * 2) - (widths.corridor * 3 < widths.wall * 2);
}

static double walls_are_dark(const struct maze_walls *walls)
{
    return raster_brightness(walls->color) < raster_brightness(walls->floor_color);
}

/* A border from which no wall branches is more likely a margin or a frame. */
static double border_is_bare(const struct maze_walls *walls)
{
    return walls->plan.has_frame || walls->plan.has_margin;
}

/* Light lines that enclose nothing are more often tunnels through the dark. */
static double light_walls_are_open(const struct maze_walls *walls)
{
    return walls_are_dark(walls) == 0 && !walls->plan.has_border;
}

static double walls_are_few(const struct maze_walls *walls)
{
    return maze_has_few_walls(&walls->plan);
}

static const struct {
    double (*measure)(const struct maze_walls *walls);
    double weight;
} evidence[] = {
    {covers_the_drawing, 5},    {floor_is_connected, 4},  {gates_are_joined, 3},
    {marks_are_joined, 3},      {walls_are_connected, 2}, {walls_are_thin, 1.5},
    {walls_are_dark, 1.25},     {border_is_bare, -1.5},   {walls_are_few, -3},
    {light_walls_are_open, -1},
};

double maze_weigh_picture_walls(const struct maze_walls *walls, const struct maze_wall_hints *hints)
{
    /* In Netpbm, light walls must make a plain case. */
    double merit = hints->is_netpbm && walls_are_dark(walls) == 0
                       ? (gates_are_joined(walls) == 1 || walls_are_thin(walls) == 1 ? -1.5 : -6)
                       : 0;

    for (size_t i = 0; i < COUNT(evidence); i++)
        merit += evidence[i].weight * evidence[i].measure(walls);
    return merit;
}

bool maze_is_plain_maze(const struct maze_walls *walls)
{
    const struct maze_floor_plan *plan = &walls->plan;
    const bool is_closed = plan->has_border && plan->gate_count == 0 && plan->pieces == 1;

    return plan->coverage > 0.9 && plan->floor_share > 0.99 && plan->pieces <= 2 &&
           !plan->has_frame && walls_are_thin(walls) >= 0 &&
           (gates_are_joined(walls) == 1 || (is_closed && walls_are_dark(walls) == 1));
}

bool maze_is_poor_maze(const struct maze_walls *walls)
{
    const struct maze_floor_plan *plan = &walls->plan;

    return plan->floor_share < 0.7 || plan->wall_share < 0.3 || maze_has_few_walls(plan);
}

static bool is_drawn_with(const struct maze_walls *walls, uint32_t color)
{
    return maze_color_distance(walls->color, color) < MAZE_DISTINCT_COLORS ||
           maze_color_distance(walls->floor_color, color) < MAZE_DISTINCT_COLORS;
}

/* The icon and the buttons in a title bar pass for marks, and the paper round a plot for one of
 * its two colours. */
bool maze_is_better_panel(const struct maze_walls *panel, const struct maze_walls *whole)
{
    const bool sheds_marks = whole->plan.mark_count > 2 && panel->plan.mark_count == 2;
    const bool sheds_paper =
        !is_drawn_with(panel, whole->color) || !is_drawn_with(panel, whole->floor_color);

    return panel->plan.has_border &&
           panel->merit >
               whole->merit + (sheds_marks || sheds_paper ? -MAZE_CLOSE_MERIT : MAZE_CLOSE_MERIT);
}
