#include "maze/picture/ends.h"

#include <inttypes.h>
#include <limits.h>

#include "maze/ends/ends.h"
#include "maze/ends/given.h"
#include "maze/picture/picture.h"
#include "maze/write/palette.h"

enum { CS50_GOAL = 0x00AB1C, HUE_MARGIN = 40 };

/* A mark or a gate. */
struct end {
    struct pixel pixel;
    uint32_t color; /* Or MAZE_NO_COLOR. */
    enum maze_source source;
    size_t region;
    enum maze_blob_kind kind;
};

struct choice {
    struct end ends[MAZE_BLOBS_MAX + 1]; /* The start, and then the goals. */
    size_t count;
};

static bool has_hue(uint32_t color, unsigned channel)
{
    const unsigned level = raster_channel(color, channel);

    return level > raster_channel(color, (channel + 1) % 3) + HUE_MARGIN &&
           level > raster_channel(color, (channel + 2) % 3) + HUE_MARGIN;
}

/* Above 0 for the colours of starts and below 0 for those of goals. The much copied program of the
 * course CS50 goes from red to green. */
static int start_rank(struct end end)
{
    const uint32_t color = end.color;

    if (end.kind != MAZE_BLOB_ACCENT)
        return end.kind == MAZE_BLOB_LETTER_S ? 4 : end.kind == MAZE_BLOB_FLAG ? -4 : 0;
    if (color == maze_palette[MAZE_PAINT_START])
        return 3;
    if (color == maze_palette[MAZE_PAINT_GOAL] || color == CS50_GOAL)
        return -3;
    return color == MAZE_NO_COLOR ? 0 : has_hue(color, 1) ? 2 : has_hue(color, 2) ? -1 : 0;
}

static struct end end_at_mark(const struct maze_floor_mark *mark)
{
    return (struct end){mark->blob.middle, mark->blob.color, MAZE_FROM_MARK, mark->region,
                        mark->blob.kind};
}

/* Text shows an opening only at the edge of its grid, so any other is shown as a mark. */
static struct end end_at_gate(const struct maze *maze, const struct maze_hints *hints,
                              const struct maze_gate *gate)
{
    const struct maze_picture *picture = maze->picture;
    const struct pixel pixel = picture->has_cells ? gate->middle : gate->first;
    const struct maze_point extent = maze_extent(&maze->grid);
    const struct maze_point cell = maze_cell_of(&maze->grid, maze_picture_place(maze, pixel));
    const bool is_at_edge =
        cell.row == 0 || cell.col == 0 || cell.row + 1 == extent.row || cell.col + 1 == extent.col;

    return (struct end){pixel, gate->sign,
                        is_at_edge || hints->use != MAZE_TO_SHOW ? MAZE_FROM_OPENING
                                                                 : MAZE_FROM_MARK,
                        gate->region, MAZE_BLOB_ACCENT};
}

static struct choice pair_of(struct end one, struct end other)
{
    const int lead = start_rank(one) - start_rank(other);
    const bool is_in_order = lead != 0 ? lead > 0 : pixel_precedes(one.pixel, other.pixel);

    return (struct choice){{is_in_order ? one : other, is_in_order ? other : one}, 2};
}

/* Our own colours mean what they say, and there may be many goals. A start that is not marked has
 * no colour. */
static bool choose_our_marks(const struct maze_floor_plan *plan, struct choice *choice)
{
    *choice = (struct choice){{{.color = MAZE_NO_COLOR}}, 1};
    for (size_t i = 0; i < plan->mark_count; i++) {
        const struct end end = end_at_mark(&plan->marks[i]);

        if (end.color == maze_palette[MAZE_PAINT_GOAL])
            choice->ends[choice->count++] = end;
        else if (end.color == maze_palette[MAZE_PAINT_START] &&
                 choice->ends[0].color == MAZE_NO_COLOR)
            choice->ends[0] = end;
    }
    return choice->count > 1 && choice->ends[0].color != MAZE_NO_COLOR;
}

/* Two that are joined, by their colours if those tell, and else the farthest apart. */
static struct choice likeliest_pair(const struct end *ends, size_t count)
{
    struct choice best = {0};
    double most = -1;

    for (size_t i = 1; i < count; i++) {
        for (size_t j = 0; j < i; j++) {
            const double distance = (double)pixel_distance_squared(ends[i].pixel, ends[j].pixel);
            const double merit = 8 * (ends[i].region == ends[j].region) +
                                 abs(start_rank(ends[i]) - start_rank(ends[j])) +
                                 distance / (distance + 1e4);

            if (merit > most) {
                most = merit;
                best = pair_of(ends[i], ends[j]);
            }
        }
    }
    return best;
}

static void doubt_pair(struct maze *maze, const struct choice *choice, size_t count,
                       const char *kind)
{
    maze_doubt(maze, "of %zu %s, took @%ld,%ld and @%ld,%ld for the ends (--from, --to)", count,
               kind, choice->ends[0].pixel.x, choice->ends[0].pixel.y, choice->ends[1].pixel.x,
               choice->ends[1].pixel.y);
}

/* One of two marks may be the player, who is to find the way out. */
static void doubt_spare_gates(struct maze *maze)
{
    const struct maze_floor_plan *plan = &maze->picture->walls.plan;
    size_t marked = 0;

    for (size_t i = 0; i < plan->gate_count; i++)
        marked += plan->gates[i].sign != MAZE_NO_COLOR;
    if (marked < MIN(plan->gate_count, 2) && maze->picture->walls.grid_line == 0 &&
        !maze->picture->colors.is_ours)
        maze_doubt(maze,
                   "took the marks for the ends, though it has an opening too (--from, --to)");
}

/* Beside an S, any figure is the goal. Else it may as well be a player or an ornament. */
static void doubt_figures(struct maze *maze, const struct choice *choice)
{
    const struct maze_walls *walls = &maze->picture->walls;
    const struct pixel stray = box_centre(walls->stray);

    if (box_width(walls->stray) > 0 && walls->plan.mark_count > 0)
        maze_doubt(maze, "took the figure at @%ld,%ld for no end (--from, --to)", stray.x, stray.y);
    if (choice->ends[0].kind == MAZE_BLOB_LETTER_S)
        return;
    for (const struct end *end = choice->ends; end < choice->ends + choice->count; end++) {
        if (end->kind == MAZE_BLOB_FIGURE) {
            maze_doubt(maze, "took the figure at @%ld,%ld for an end (--from, --to)", end->pixel.x,
                       end->pixel.y);
            return;
        }
    }
}

static bool has_ends_to_guess(const struct maze_hints *hints)
{
    return hints->use == MAZE_TO_SOLVE && (hints->start == NULL || hints->goal_count == 0);
}

/* Marks outweigh gates. A lone mark at a gate is the same end. */
static struct choice choose(struct maze *maze, const struct maze_hints *hints)
{
    const struct maze_floor_plan *plan = &maze->picture->walls.plan;
    const bool may_doubt = has_ends_to_guess(hints);
    const struct maze_gate *marked_gate =
        plan->mark_count == 1 ? maze_gate_near(plan, plan->marks[0].blob.box, plan->widths.corridor)
                              : NULL;
    struct end ends[MAZE_BLOBS_MAX];
    struct choice choice;
    size_t count = 0;

    if (choose_our_marks(plan, &choice))
        return choice;
    for (size_t i = 0; i < plan->mark_count; i++)
        ends[count++] = end_at_mark(&plan->marks[i]);
    for (size_t i = 0; i < plan->gate_count && plan->mark_count < 2; i++)
        if (&plan->gates[i] != marked_gate)
            ends[count++] = end_at_gate(maze, hints, &plan->gates[i]);
    if (count < 2) {
        choice = (struct choice){.count = count};
        if (count == 1)
            choice.ends[0] = ends[0];
        if (count == 1 && plan->gate_count == 1) {
            choice.ends[choice.count++] =
                (struct end){plan->centre, MAZE_NO_COLOR, MAZE_FROM_FILE, 0, MAZE_BLOB_ACCENT};
            if (may_doubt && hints->start == NULL && hints->goal_count == 0)
                maze_doubt(maze, "it has one opening, so took the centre for the goal (--to)");
        }
        return choice;
    }

    if (may_doubt && count == 2 && plan->mark_count == 2)
        doubt_spare_gates(maze);

    const bool skips_mark = count == 3 && plan->mark_count == 1 && marked_gate == NULL;
    choice = likeliest_pair(ends + skips_mark, count - skips_mark);
    if (count > 2 && may_doubt)
        doubt_pair(maze, &choice, count,
                   plan->mark_count > 1    ? "marks"
                   : plan->mark_count == 0 ? "openings"
                                           : "marks and openings");
    return choice;
}

/* The place that `text` would give as an end, or MAZE_NOWHERE. */
static size_t given_place(const struct maze *maze, const char *text)
{
    struct maze trial = *maze;
    struct error unused;

    return maze_take_given_ends(&trial, &(struct maze_hints){.start = text}, &unused)
               ? trial.ends.start
               : MAZE_NOWHERE;
}

/* The first and the last pixel of floor may lie at any bump in the border. */
static void move_to_corners(struct maze *maze)
{
    if (maze->picture->has_cells || maze->picture->is_netpbm)
        return;

    const bool has_start = maze->start_source != MAZE_FROM_CORNER;
    const bool has_goal = maze->goal_source != MAZE_FROM_CORNER;
    if (has_start && has_goal)
        return;

    const size_t corners[] = {given_place(maze, "top-left"), given_place(maze, "bottom-right")};
    const struct pixel other =
        maze_picture_pixel(maze, has_start ? maze->ends.start : maze->ends.goals.at[0]);
    const size_t farther =
        corners[pixel_distance_squared(other, maze_picture_pixel(maze, corners[1])) >
                pixel_distance_squared(other, maze_picture_pixel(maze, corners[0]))];

    if (!has_start)
        maze->ends.start = has_goal ? farther : corners[0];
    if (!has_goal)
        maze->ends.goals.at[0] = has_start ? farther : corners[1];
}

/* If one end is given, the other is the one of the pair that is farther from it. */
static void turn_from_given(const struct maze *maze, const struct maze_hints *hints,
                            struct choice *choice)
{
    const bool is_start = hints->start != NULL;

    if (choice->count != 2 || is_start == (hints->goal_count > 0) || maze->picture->colors.is_ours)
        return;

    const size_t at = given_place(maze, is_start ? hints->start : hints->goals[0]);
    if (at == MAZE_NOWHERE)
        return;

    const struct pixel given = maze_picture_pixel(maze, at);
    if (pixel_distance_squared(given, choice->ends[is_start].pixel) <
        pixel_distance_squared(given, choice->ends[!is_start].pixel))
        swap_items(choice->ends, sizeof *choice->ends, 0, 1);
}

/* The marks in our own pictures go by the letters that they have in text. */
static bool is_letter(const char *text, const char *letter)
{
    return text != NULL && strcmp(text, letter) == 0;
}

static void take_letters(struct maze_hints *hints, struct choice *choice)
{
    const char *goal = hints->goal_count == 1 ? hints->goals[0] : NULL;

    if (choice->count < 2 || choice->ends[0].source != MAZE_FROM_MARK)
        return;
    if (is_letter(hints->start, "G") || is_letter(goal, "S"))
        swap_items(choice->ends, sizeof *choice->ends, 0, 1);
    if (is_letter(hints->start, "S") || is_letter(hints->start, "G"))
        hints->start = NULL;
    if (is_letter(goal, "S") || is_letter(goal, "G"))
        hints->goal_count = 0;
}

bool maze_find_picture_ends(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_hints rest = *hints;
    struct choice choice = choose(maze, hints);

    if (has_ends_to_guess(hints))
        doubt_figures(maze, &choice);
    take_letters(&rest, &choice);
    turn_from_given(maze, &rest, &choice);
    for (size_t i = 0; i < choice.count; i++) {
        const struct end *end = &choice.ends[i];
        const size_t at = maze_picture_place(maze, end->pixel);
        const bool is_start =
            choice.count == 1 ? rest.start == NULL && (rest.goal_count > 0 || start_rank(*end) >= 0)
                              : i == 0;

        if (maze_is_open(&maze->grid, at) && !maze_set_end(maze, is_start, at, end->source, err))
            return false;
    }
    if (!maze_find_ends(maze, &rest, err))
        return false;
    move_to_corners(maze);
    return true;
}

/* In text, one mark and the far corner are a custom. Here the other mark may have gone unseen. */
void maze_doubt_picture_ends(struct maze *maze)
{
    const size_t before = strlen(maze->doubts);

    maze_doubt_ends(maze);
    if (strlen(maze->doubts) == before && !maze->picture->colors.is_ours &&
        MIN(maze->start_source, maze->goal_source) == MAZE_FROM_CORNER &&
        MAX(maze->start_source, maze->goal_source) == MAZE_FROM_MARK)
        maze_doubt(maze, "found one mark, so took the far corner for the other end (--from, --to)");
}

bool maze_place_of_pixel(const struct maze *maze, uint64_t x, uint64_t y, size_t *at,
                         struct error *err)
{
    const struct maze_picture *picture = maze->picture;
    const struct maze_floor_plan *plan = &picture->walls.plan;
    struct pixel pixel = {(long)x, (long)y};

    if (x >= picture->raster.width || y >= picture->raster.height)
        return error_set(err, "@%" PRIu64 ",%" PRIu64 " is off the picture, which is %zux%zu", x, y,
                         picture->raster.width, picture->raster.height);
    if (!bitmap_has(&plan->floor, pixel)) {
        const struct maze_gate *gate = maze_gate_near(plan, box_of(pixel), LONG_MAX);

        if (bitmap_has(&plan->inside, pixel))
            return error_set(err,
                             "@%ld,%ld is in a wall; took %06" PRIx32 " for the walls (--walls)",
                             pixel.x, pixel.y, picture->walls.color);
        if (gate == NULL)
            return error_set(err, "@%ld,%ld is outside the maze, which has no opening", pixel.x,
                             pixel.y);
        pixel = gate->middle;
    }
    *at = maze_picture_place(maze, pixel);
    return true;
}
