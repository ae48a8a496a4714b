#include "maze/picture/read.h"

#include "base/number.h"
#include "draw/raster/format.h"
#include "maze/picture/colors/panels.h"
#include "maze/picture/doubts.h"
#include "maze/picture/ends.h"
#include "maze/picture/picture.h"
#include "maze/picture/trail.h"
#include "maze/picture/walls/evidence.h"
#include "maze/picture/walls/figures.h"

enum { COLOR_DIGITS = 6 };

static bool add_wall_color(struct maze_wall_hints *walls, const char *text, struct error *err)
{
    const char *digits = text + (text[0] == '#');
    const bool is_bit = strcmp(text, "1") == 0 || strcmp(text, "0") == 0;

    if (!is_bit && (strlen(digits) != COLOR_DIGITS ||
                    strspn(digits, "0123456789abcdefABCDEF") != COLOR_DIGITS))
        return error_set(err, "--walls: in a picture, 1 is black and 0 is white; or give RRGGBB");
    if (walls->color_count == MAZE_WALL_COLORS_MAX)
        return error_set(err, "--walls: a picture takes up to %d colours", MAZE_WALL_COLORS_MAX);
    walls->is_exact |= !is_bit;
    walls->colors[walls->color_count++] = !is_bit          ? (uint32_t)strtoul(digits, NULL, 16)
                                          : text[0] == '1' ? RASTER_BLACK
                                                           : RASTER_WHITE;
    return true;
}

static void add_pin(struct maze_wall_hints *walls, const char *text, bool has_cells)
{
    struct span before, after;
    uint64_t first, second;

    if (text == NULL || walls->pin_count == MAZE_PINS_MAX || (has_cells && text[0] != '@') ||
        !span_split(span_of(text + (text[0] == '@')), ',', &before, &after) ||
        !number_parse_uint(span_trim(before), &first) ||
        !number_parse_uint(span_trim(after), &second) || MAX(first, second) > BITMAP_SIDE_MAX)
        return;
    walls->pins[walls->pin_count++] = text[0] == '@'
                                          ? (struct maze_pin){{(long)first, (long)second}, false}
                                          : (struct maze_pin){{(long)second, (long)first}, true};
}

static bool read_panel(struct maze_picture *picture, const struct raster *raster, struct box panel,
                       const struct maze_wall_hints *hints)
{
    return maze_sort_colors(&picture->colors, raster, panel, hints->is_netpbm) &&
           maze_find_blobs(&picture->blobs, &picture->colors) &&
           maze_choose_picture_walls(&picture->walls, &picture->colors, &picture->blobs, hints);
}

/* Reads each panel by itself, and keeps any that makes a better maze. */
static bool try_panels(struct maze_picture *picture, const struct maze_wall_hints *hints)
{
    struct box panels[MAZE_PANELS_MAX];
    const size_t count = maze_find_panels(panels, &picture->raster);
    bool ok = true;

    for (size_t i = 0; ok && i < count; i++) {
        struct maze_picture trial = {0};

        ok = read_panel(&trial, &picture->raster, panels[i], hints);
        if (ok && maze_is_better_panel(&trial.walls, &picture->walls)) {
            const struct maze_picture worse = *picture;

            picture->colors = trial.colors;
            picture->blobs = trial.blobs;
            picture->walls = trial.walls;
            trial = worse;
        }
        maze_colors_free(&trial.colors);
        maze_floor_plan_free(&trial.walls.plan);
    }
    return ok;
}

static bool take_figures(struct maze_picture *picture, const struct maze_wall_hints *hints)
{
    const size_t before = picture->blobs.count;

    return maze_find_figures(&picture->blobs, &picture->walls, &picture->colors) &&
           (picture->blobs.count == before ||
            maze_clear_picture_figures(&picture->walls, &picture->colors, &picture->blobs, hints));
}

static bool read_walls(struct maze_picture *picture, const struct maze_wall_hints *hints)
{
    const struct raster *raster = &picture->raster;
    const struct box whole = {0, 0, (long)raster->width, (long)raster->height};

    if (!read_panel(picture, raster, whole, hints))
        return false;
    if (hints->is_netpbm || hints->is_map || picture->colors.is_ours ||
        picture->colors.is_robot_map)
        return true;
    return ((maze_is_plain_maze(&picture->walls) && picture->walls.plan.gate_count == 2) ||
            try_panels(picture, hints)) &&
           take_figures(picture, hints);
}

static bool find_walls(struct maze_picture *picture, const struct maze_hints *hints,
                       struct error *err)
{
    struct maze_wall_hints walls = {.is_netpbm = picture->is_netpbm,
                                    .is_map = hints->use == MAZE_TO_QUERY};

    for (size_t i = 0; i < hints->wall_count; i++)
        if (!add_wall_color(&walls, hints->walls[i], err))
            return false;
    if (walls.color_count == 0 && hints->puzzle != NULL && hints->puzzle->picture != NULL)
        walls.colors[walls.color_count++] = hints->puzzle->picture->walls.color;
    add_pin(&walls, hints->start, picture->has_cells);
    for (size_t i = 0; i < hints->goal_count; i++)
        add_pin(&walls, hints->goals[i], picture->has_cells);
    return read_walls(picture, &walls) || error_no_memory(err);
}

static bool make_grid(struct maze *maze, struct error *err)
{
    struct maze_picture *picture = maze->picture;
    struct maze_lattice *lattice = &picture->lattice;

    if (!picture->has_cells)
        return maze_grid_of_pixels(&maze->grid, picture, &picture->walls.plan.floor, err);
    if (!maze_fit_lattice(lattice, &picture->walls.plan, err))
        return false;
    if (lattice->grid.words == NULL)
        return error_set(err, "--unit cells: the picture's walls lie on no square lattice");
    if (lattice->unclear > 0)
        maze_doubt(maze, "%zu walls between cells are there only in part", lattice->unclear);
    return maze_grid_copy(&maze->grid, &lattice->grid, err);
}

static bool parse(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_picture *picture = maze->picture;

    if (hints->cost_count > 0)
        return error_set(err, "--cost: a picture has no symbols or numbers");
    if (MAX(picture->raster.width, picture->raster.height) > BITMAP_SIDE_MAX)
        return error_set(err, "the picture is past the limit of 2^28 pixels a side");
    picture->has_cells = hints->unit == MAZE_IN_CELLS;
    maze->ends.start = MAZE_NOWHERE;
    if (!find_walls(picture, hints, err) || !make_grid(maze, err))
        return false;
    if (hints->use == MAZE_TO_QUERY)
        return true;
    if (!maze_find_picture_ends(maze, hints, err) || !maze_find_picture_trail(maze, hints, err))
        return false;
    if (hints->use == MAZE_TO_SOLVE)
        maze_doubt_picture_ends(maze);
    if (hints->wall_count == 0 && hints->puzzle == NULL && !maze_doubt_picture(maze))
        return error_no_memory(err);

    /* A maze that has its path is echoed, but a JPEG must come back as a PNG. */
    maze->has_trail &= picture->is_netpbm || hints->use != MAZE_TO_SOLVE || hints->puzzle != NULL;
    return true;
}

bool maze_read_picture(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err)
{
    struct raster_file file;

    maze->form = "picture";
    maze->picture = calloc(1, sizeof *maze->picture);
    if (maze->picture == NULL)
        return error_no_memory(err);
    if (!raster_read(in, &maze->picture->raster, &file, err))
        return false;
    maze->text = (struct span){input_buffered(in).text, file.len};
    maze->picture->is_netpbm = file.format == &raster_netpbm;
    if (file.is_animated)
        maze_doubt(maze, "read only the first frame of the animation");
    return parse(maze, hints, err);
}
