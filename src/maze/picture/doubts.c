#include "maze/picture/doubts.h"

#include <inttypes.h>

#include "maze/picture/picture.h"
#include "maze/picture/trail.h"
#include "maze/picture/walls/evidence.h"

enum { LOOSE_PIECES_MIN = 10 };

static bool has_sure_ends(const struct maze *maze)
{
    return MIN(maze->start_source, maze->goal_source) >= MAZE_FROM_MARK;
}

static void doubt_choice_of_color(struct maze *maze)
{
    const struct maze_walls *walls = &maze->picture->walls;
    const struct maze_floor_plan *plan = &walls->plan;
    const bool is_light = raster_brightness(walls->color) > raster_brightness(walls->floor_color);
    const bool is_slight = MIN(box_width(plan->box), box_height(plan->box)) <
                               MAZE_CORRIDORS_MIN * plan->widths.corridor ||
                           plan->coverage < 0.7 || !plan->has_border;

    if (walls->merit - walls->rival_merit < MAZE_CLOSE_MERIT || (is_light && is_slight))
        maze_doubt(maze, "took %06" PRIx32 " for the walls, though %06" PRIx32 " may be (--walls)",
                   walls->color, walls->floor_color);
    else if (!plan->has_border && !has_sure_ends(maze))
        maze_doubt(maze, "it has no border, but took %06" PRIx32 " for the walls (--walls)",
                   walls->color);
}

static void doubt_shape(struct maze *maze)
{
    const struct maze_picture *picture = maze->picture;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    const struct box box = plan->box;

    if (plan->coverage < 0.6)
        maze_doubt(maze, "took only the part from @%ld,%ld to @%ld,%ld for the maze", box.left,
                   box.top, box.right - 1, box.bottom - 1);
    if (maze_has_few_walls(plan))
        maze_doubt(maze, "found hardly any walls (--walls)");
    else if (plan->floor_share < 0.3)
        maze_doubt(maze, "its floor is in many pieces, so lines on it may have passed for walls");
    else if (!picture->colors.is_crisp && picture->walls.grid_line == 0 &&
             plan->pieces >= LOOSE_PIECES_MIN && plan->wall_share < 0.7)
        maze_doubt(maze, "its walls are in %zu pieces, so some may be too faint to see",
                   plan->pieces);
}

/* Whether a tone fills some part of the maze, at least `width` wide, and so is no mere fringe. */
static bool find_area_of(const struct maze_picture *picture, unsigned tone, long width,
                         bool *is_found)
{
    const struct maze_floor_plan *plan = &picture->walls.plan;
    struct bitmap pixels;
    bool ok = maze_pixels_of_tones(&pixels, &picture->colors, (uint64_t)1 << tone);

    if (ok) {
        bitmap_intersect(&pixels, &plan->inside);
        ok = bitmap_remove_thin(&pixels, width);
    }
    *is_found =
        ok && bitmap_count(&pixels) * 2 >= (size_t)(plan->widths.corridor * plan->widths.corridor);
    bitmap_free(&pixels);
    return ok;
}

static bool doubt_other_colors(struct maze *maze)
{
    const struct maze_picture *picture = maze->picture;
    const struct maze_colors *colors = &picture->colors;
    const uint64_t paint = maze->has_trail || !picture->has_paint ? 0 : maze_trail_tones(picture);
    const struct maze_widths widths = picture->walls.plan.widths;
    bool is_found = false;

    if (colors->between != MAZE_NO_COLOR &&
        !find_area_of(picture, colors->between_tone, widths.corridor / 2 + 1, &is_found))
        return false;
    if (is_found)
        maze_doubt(maze, "took %06" PRIx32 " for %s (--walls)", colors->between,
                   picture->walls.tones >> colors->between_tone & 1 ? "wall too" : "floor");
    for (unsigned i = 0; i < colors->accent_count && !is_found; i++) {
        if ((paint & MAZE_ACCENT_TONE(i)) != 0 &&
            !find_area_of(picture, MAZE_LEVELS + i,
                          colors->is_crisp ? 1 : MIN(widths.wall, widths.corridor) / 2 + 1,
                          &is_found))
            return false;
        if (is_found)
            maze_doubt(maze, "took %06" PRIx32 " for floor (--walls)", colors->accents[i]);
    }
    return true;
}

bool maze_doubt_picture(struct maze *maze)
{
    const struct maze_picture *picture = maze->picture;

    if (picture->colors.is_robot_map) {
        maze_doubt(maze, "took grey 205 for wall, since in a robot's map it is unknown ground "
                         "(--walls 1)");
        return true;
    }
    doubt_choice_of_color(maze);
    doubt_shape(maze);
    if (picture->walls.test == MAZE_BY_LIGHT)
        maze_doubt(maze,
                   "its light is uneven, so took what is darker than its surroundings for wall");
    return picture->walls.test != MAZE_BY_TONES || doubt_other_colors(maze);
}
