#include "maze/picture/walls/walls.h"

#include <math.h>

#include "maze/picture/walls/evidence.h"

enum {
    FRAMES_MAX = 3,
    FRAMED_CELLS_MIN = 4,
    TILE_TO_LINE_MIN = 4,
    HAIRLINE_MAX = 3, /* A wall this thin may be paler than its colour. */
};

/* One way to part the tones. The likelier come first, and win ties. */
static const struct split {
    unsigned levels; /* Of those next to the walls' own colour, how many are wall. */
    enum { NO_ACCENT, CHIEF_ACCENT, ALL_ACCENTS } accents; /* That are wall too. */
    double handicap;
    bool is_last_resort; /* It would take a drawn path for wall. */
} splits[] = {
    {MAZE_LEVELS / 2, NO_ACCENT, 0, false},
    {MAZE_LEVELS * 3 / 4, NO_ACCENT, MAZE_CLOSE_MERIT, false}, /* Thin walls with soft edges. */
    {MAZE_LEVELS / 2, ALL_ACCENTS, 0.1, false},                /* Walls of many colours. */
    {MAZE_LEVELS / 6, NO_ACCENT, MAZE_CLOSE_MERIT, false},     /* A floor of many shades. */
    {MAZE_LEVELS / 2, CHIEF_ACCENT, 0.1, true}, /* Coloured blocks with an outline. */
    {MAZE_LEVELS * 7 / 8, ALL_ACCENTS, MAZE_CLOSE_MERIT,
     true}, /* Textured walls on a plain floor. */
};

struct search {
    const struct maze_colors *colors;
    const struct maze_blobs *blobs;
    const struct maze_wall_hints *hints;
    struct maze_walls *best;
};

static struct pixel pin_in(const struct maze_floor_plan *plan, struct maze_pin pin)
{
    return pin.is_in_box ? (struct pixel){pin.pixel.x + plan->box.left, pin.pixel.y + plan->box.top}
                         : pin.pixel;
}

static bool is_stranded(const struct maze_floor_plan *plan, struct pixel pixel)
{
    const bool is_sure = plan->gate_count > 0 && plan->gate_count <= 2 && plan->coverage > 0.8 &&
                         plan->wall_share > 0.8;

    return !is_sure && !bitmap_has(&plan->inside, pixel) &&
           (box_has(plan->box, pixel)
                ? maze_gate_near(plan, box_of(pixel), maze_gate_width_max(plan)) == NULL
                : plan->gate_count == 0 && bitmap_count(&plan->floor) * 4 < box_area(plan->box));
}

/* A map of obstacles has no inside and outside. Returns all that is then to be taken, or nothing
 * if the outline holds. */
static struct box field_for(const struct search *search, const struct maze_floor_plan *plan)
{
    const struct maze_blobs *blobs = search->blobs;
    const struct maze_wall_hints *hints = search->hints;
    const struct box whole = search->colors->panel;
    const bool has_margin = !box_contains(box_grown(plan->box, plan->widths.corridor / 2), whole);
    bool is_field = !plan->has_border, is_whole = hints->is_netpbm || plan->coverage < 0.9;
    size_t ends = hints->pin_count;

    for (size_t i = 0; i < hints->pin_count; i++) {
        const struct pixel pin = pin_in(plan, hints->pins[i]);

        is_field |= is_stranded(plan, pin) ||
                    plan->wall_share * plan->coverage < (bitmap_has(&plan->floor, pin) ? 0.4 : 0.8);
        is_whole |= hints->pins[i].is_in_box || !box_has(plan->box, pin);
    }
    for (const struct maze_blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) {
        if (maze_is_mark_sized(plan, blob)) {
            is_field |=
                plan->mark_count < 2 &&
                (has_margin ? plan->gate_count != 2 && is_stranded(plan, blob->middle)
                            : blobs->count >= 2 && !bitmap_has(&plan->inside, blob->middle));
            is_whole |= !box_has(plan->box, blob->middle);
            ends++;
        }
    }
    if (is_field || (!has_margin && ends >= 2 && plan->gate_count > 2))
        return is_whole ? whole : plan->box;
    return hints->is_map ? plan->box : (struct box){0};
}

/* Takes over the reading's plan. */
static void keep_if_best(const struct search *search, struct maze_walls *reading)
{
    struct maze_walls *best = search->best;
    const bool is_rival = best->color != reading->color;

    if (reading->merit <= best->merit) {
        best->rival_merit = is_rival ? fmax(best->rival_merit, reading->merit) : best->rival_merit;
        maze_floor_plan_free(&reading->plan);
        return;
    }
    reading->rival_merit = is_rival ? best->merit : best->rival_merit;
    maze_floor_plan_free(&best->plan);
    *best = *reading;
}

static bool make_plan(const struct search *search, struct maze_floor_plan *plan,
                      struct maze_floor_source source)
{
    if (!maze_make_floor_plan(plan, &source))
        return false;
    source.field =
        search->colors->is_robot_map ? bitmap_box(source.walls) : field_for(search, plan);
    if (box_width(source.field) == 0)
        return true;
    maze_floor_plan_free(plan);
    return maze_make_floor_plan(plan, &source);
}

/* Else the frame is the border, and this an island. Of the marks that lie within the frame, two
 * must still mean something. */
static bool is_maze_in_frame(const struct maze_floor_plan *plan, size_t marks_in_frame)
{
    size_t marks = plan->mark_count;

    for (size_t i = 0; i < plan->gate_count; i++)
        marks += plan->gates[i].sign != MAZE_NO_COLOR;
    return plan->has_border && plan->floor_share > 0.5 && (marks >= 2 || marks_in_frame < 2) &&
           MIN(box_width(plan->box), box_height(plan->box)) >=
               FRAMED_CELLS_MIN * (plan->widths.corridor + plan->widths.wall);
}

/* Tries the pixels as they are, and within each frame. Leaves in `reading` what was measured. */
static bool try_pixels(const struct search *search, struct maze_walls *reading,
                       const struct bitmap *walls, double bonus)
{
    struct maze_floor_source source = {walls, search->blobs, .is_soft = !search->colors->is_crisp};

    for (; source.frames <= FRAMES_MAX; source.frames++) {
        struct maze_walls trial = *reading;

        if (!make_plan(search, &trial.plan, source)) {
            maze_floor_plan_free(&trial.plan);
            return false;
        }
        if (source.frames == 0) {
            reading->plan.widths = trial.plan.widths;
            reading->plan.mark_count = trial.plan.mark_count;
            reading->plan.floor_share = trial.plan.floor_share;
            reading->plan.wall_share = trial.plan.wall_share;
        }

        const bool has_frame = trial.plan.has_frame;
        const bool is_maze =
            source.frames == 0 || is_maze_in_frame(&trial.plan, reading->plan.mark_count);
        trial.merit = is_maze ? maze_weigh_picture_walls(&trial, search->hints) + bonus : -INFINITY;
        keep_if_best(search, &trial);
        if (!has_frame)
            break;
    }
    return true;
}

/* Lines between tiles cut the floor into pieces if they are dark, and the walls if they are not. */
static bool try_without_grid(const struct search *search, struct maze_walls reading,
                             struct bitmap *walls, double bonus)
{
    const struct maze_widths widths = reading.plan.widths;
    const bool cuts_floor =
        reading.plan.floor_share < 0.5 && widths.line * TILE_TO_LINE_MIN <= widths.corridor;
    const bool cuts_walls =
        reading.plan.wall_share < 0.5 && widths.gap * TILE_TO_LINE_MIN <= widths.wall;

    if (!cuts_floor && !cuts_walls)
        return true;
    reading.grid_line = !cuts_floor ? widths.gap
                        : widths.wall * TILE_TO_LINE_MIN <= widths.corridor
                            ? MAX(widths.wall, widths.line)
                            : widths.line;
    if (!cuts_floor)
        bitmap_invert(walls);

    const size_t before = bitmap_count(walls);
    if (!bitmap_remove_thin(walls, 2 * reading.grid_line + 1))
        return false;
    if (bitmap_count(walls) * 4 < before)
        return true;
    if (!cuts_floor)
        bitmap_invert(walls);
    return try_pixels(search, &reading, walls, bonus);
}

static bool try_tones(const struct search *search, struct maze_walls reading, double bonus)
{
    struct bitmap walls;
    bool ok = maze_pixels_of_tones(&walls, search->colors, reading.tones);

    for (size_t i = 0; ok && i < search->blobs->count; i++)
        if (search->blobs->list[i].kind != MAZE_BLOB_ACCENT)
            bitmap_fill(&walls, search->blobs->list[i].box, false);
    ok = ok && try_pixels(search, &reading, &walls, bonus) &&
         try_without_grid(search, reading, &walls, bonus);
    bitmap_free(&walls);
    return ok;
}

static uint64_t commonest_of(const struct maze_colors *colors, uint64_t tones)
{
    uint64_t best = 0;

    for (uint64_t rest = tones; rest != 0; rest &= rest - 1)
        if (maze_count_tones(colors, rest & -rest) > maze_count_tones(colors, best))
            best = rest & -rest;
    return best;
}

static uint64_t tones_of(const struct search *search, struct split split, bool is_figure)
{
    const uint64_t all = MAZE_TONES_BELOW(MAZE_LEVELS);
    const uint64_t accents = MAZE_TONES_BELOW(MAZE_TONES) & ~all & ~search->blobs->tones;

    return (is_figure ? all & ~MAZE_TONES_BELOW(MAZE_LEVELS - split.levels)
                      : MAZE_TONES_BELOW(split.levels)) |
           (split.accents == ALL_ACCENTS    ? accents
            : split.accents == CHIEF_ACCENT ? commonest_of(search->colors, accents)
                                            : 0);
}

static struct maze_walls reading_of(const struct maze_colors *colors, bool is_figure)
{
    return (struct maze_walls){.color = is_figure ? colors->figure : colors->ground,
                               .floor_color = is_figure ? colors->ground : colors->figure};
}

static bool try_split(const struct search *search, const struct split *split, bool is_figure)
{
    const struct maze_colors *colors = search->colors;
    const struct maze_walls *best = search->best;
    struct maze_walls reading = reading_of(colors, is_figure);
    const uint64_t usual = tones_of(search, splits[0], is_figure);

    reading.tones = tones_of(search, *split, is_figure);
    if (split != splits &&
        (maze_count_tones(colors, reading.tones ^ usual) * 200 <= maze_count_tones(colors, usual) ||
         colors->is_ours))
        return true;

    /* Only a hairline gains by taking in paler tones; any other change must earn its place. */
    const bool helps_hairlines = split->levels > splits[0].levels && best->color == reading.color &&
                                 best->plan.widths.wall <= HAIRLINE_MAX &&
                                 best->plan.widths.corridor > HAIRLINE_MAX;
    if (split != splits && maze_is_plain_maze(best) && !helps_hairlines)
        return true;

    return try_tones(search, reading, helps_hairlines ? 0.05 : -split->handicap);
}

static bool try_without_tones(const struct search *search, bool is_figure, bool by_light)
{
    const struct maze_colors *colors = search->colors;
    const double bonus = !by_light ? 0 : colors->is_shaded ? MAZE_CLOSE_MERIT : -MAZE_CLOSE_MERIT;
    struct maze_walls reading = reading_of(colors, is_figure);
    struct bitmap walls;

    reading.test = by_light ? MAZE_BY_LIGHT : MAZE_BY_OPACITY;

    const bool ok = (by_light ? maze_pixels_of_ink : maze_opaque_pixels)(&walls, colors) &&
                    try_pixels(search, &reading, &walls, bonus);
    bitmap_free(&walls);
    return ok;
}

static unsigned nearest_of(const unsigned *levels, size_t count, unsigned level)
{
    unsigned nearest = levels[0];

    for (size_t i = 1; i < count; i++)
        if (abs((int)levels[i] - (int)level) < abs((int)nearest - (int)level))
            nearest = levels[i];
    return nearest;
}

/* A level is wall if it is nearer to a given colour than to any main one that is not given. */
static uint64_t given_tones(const struct maze_colors *colors, const struct maze_wall_hints *hints)
{
    const unsigned between = colors->between != MAZE_NO_COLOR ? colors->between_tone : 0;
    const unsigned anchors[] = {0, MAZE_LEVELS - 1, between};
    uint64_t named = 0, tones = 0;

    for (size_t i = 0; i < hints->color_count; i++) {
        const unsigned tone = maze_tone_of_color(colors, hints->colors[i]);

        named |=
            (uint64_t)1 << (tone < MAZE_LEVELS ? nearest_of(anchors, COUNT(anchors), tone) : tone);
    }
    for (unsigned level = 0; level < MAZE_LEVELS; level++)
        tones |= (named >> nearest_of(anchors, COUNT(anchors), level) & 1) << level;
    return tones | named;
}

static bool try_just(const struct search *search, uint64_t tones, bool is_figure)
{
    struct maze_walls reading = reading_of(search->colors, is_figure);

    reading.tones = tones;
    return try_tones(search, reading, 0);
}

bool maze_choose_picture_walls(struct maze_walls *best, const struct maze_colors *colors,
                               const struct maze_blobs *blobs, const struct maze_wall_hints *hints)
{
    const struct search search = {colors, blobs, hints, best};
    const bool figure_is_darker =
        raster_brightness(colors->figure) < raster_brightness(colors->ground);
    const bool is_given = hints->color_count > 0;
    const bool is_known = is_given || colors->is_ours || colors->is_robot_map;
    const bool first = is_given ? maze_color_distance(hints->colors[0], colors->figure) <
                                      maze_color_distance(hints->colors[0], colors->ground)
                                : figure_is_darker;

    *best = (struct maze_walls){.color = MAZE_NO_COLOR, .merit = -INFINITY};
    if (hints->is_exact)
        return try_just(&search, given_tones(colors, hints), first);
    if (colors->is_robot_map && !is_given)
        return try_just(&search, ~MAZE_TONES_BELOW(colors->between_tone), first);
    for (const struct split *split = splits; split < splits + COUNT(splits); split++) {
        if (split->is_last_resort && !maze_is_poor_maze(best))
            break;
        if (!try_split(&search, split, first) ||
            (!is_known && (split != splits || !maze_is_plain_maze(best)) &&
             !try_split(&search, split, !first)))
            return false;
    }
    if (colors->is_cut_out && !is_given && !maze_is_plain_maze(best) &&
        !try_without_tones(&search, true, false))
        return false;
    return colors->is_crisp || (maze_is_plain_maze(best) && !colors->is_shaded) ||
           first != figure_is_darker || try_without_tones(&search, figure_is_darker, true);
}

bool maze_clear_picture_figures(struct maze_walls *walls, const struct maze_colors *colors,
                                const struct maze_blobs *blobs, const struct maze_wall_hints *hints)
{
    const struct search search = {colors, blobs, hints, walls};

    walls->merit = -INFINITY;
    return try_just(&search, walls->tones, walls->color == colors->figure);
}
