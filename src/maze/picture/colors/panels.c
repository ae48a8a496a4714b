#include "maze/picture/colors/panels.h"

#include "maze/picture/colors/histogram.h"

enum {
    PANEL_SIDE_MIN = 100,
    AXIS_RATIO = 250, /* A plot is at least this many times as wide as the line round it. */
    BAR_HEIGHT_MIN = 16,
    BAR_HEIGHT_MAX = 96,
    BAR_PADDING = 3, /* The plain rows above and below a title. */
    WINDOW_EDGE_MAX = 8,
};

static struct box row_of(struct box box, long y)
{
    return (struct box){box.left, y, box.right, y + 1};
}

static struct box column_of(struct box box, long x)
{
    return (struct box){x, box.top, x + 1, box.bottom};
}

static bool is_large(struct box box)
{
    return MIN(box_width(box), box_height(box)) >= PANEL_SIDE_MIN;
}

/* Titles, ticks and labels leave most of their rows and columns to the paper. A plot does not. */
static struct box find_plot(const struct raster *raster, struct box whole)
{
    const uint32_t paper = maze_color_at(raster, (struct pixel){0, 0});
    struct box box = whole;

    while (is_large(box) && maze_share_of_color(raster, row_of(box, box.top), paper) > 0.6)
        box.top++;
    while (is_large(box) && maze_share_of_color(raster, row_of(box, box.bottom - 1), paper) > 0.6)
        box.bottom--;
    while (is_large(box) && maze_share_of_color(raster, column_of(box, box.left), paper) > 0.02)
        box.left++;
    while (is_large(box) &&
           maze_share_of_color(raster, column_of(box, box.right - 1), paper) > 0.02)
        box.right--;

    const bool is_plot = is_large(box) && box_contains(box_grown(whole, -1), box) &&
                         maze_share_of_color(raster, row_of(box, box.top), paper) < 0.02 &&
                         maze_share_of_color(raster, row_of(box, box.bottom - 1), paper) < 0.02;
    return is_plot ? box : (struct box){0};
}

/* A title bar is a band of one colour, with a little writing clear of its top and its bottom. */
static struct box find_window(const struct raster *raster, struct box whole)
{
    const struct box inner = box_grown(whole, -WINDOW_EDGE_MAX);
    const uint32_t bar = maze_color_at(raster, (struct pixel){whole.right / 3, BAR_PADDING});
    long height = BAR_PADDING, edge = 0;

    while (height < BAR_HEIGHT_MAX && maze_share_of_color(raster, row_of(inner, height), bar) > 0.5)
        height++;
    if (height < BAR_HEIGHT_MIN || height == BAR_HEIGHT_MAX ||
        maze_share_of_color(raster, row_of(inner, BAR_PADDING), bar) < 0.97 ||
        maze_share_of_color(raster, row_of(inner, height - BAR_PADDING), bar) < 0.97 ||
        maze_share_of_color(raster, row_of(inner, height / 2), bar) > 0.99)
        return (struct box){0};
    while (edge < WINDOW_EDGE_MAX &&
           maze_share_of_color(raster, box_of((struct pixel){edge, height - BAR_PADDING}), bar) ==
               0)
        edge++;
    return (struct box){edge, height, whole.right - edge, whole.bottom - edge};
}

size_t maze_find_panels(struct box panels[MAZE_PANELS_MAX], const struct raster *raster)
{
    const struct box whole = {0, 0, (long)raster->width, (long)raster->height};
    size_t count = 0;

    if (!is_large(whole))
        return 0;

    const struct box plot = find_plot(raster, whole);
    const struct box likely[MAZE_PANELS_MAX] = {
        find_window(raster, whole), plot, box_grown(plot, -2 - box_extent(plot) / AXIS_RATIO)};

    for (size_t i = 0; i < MAZE_PANELS_MAX; i++)
        if (is_large(likely[i]))
            panels[count++] = likely[i];
    return count;
}
