#include "maze/picture/walls/figures.h"

#include "draw/bitmap/components.h"
#include "maze/picture/colors/histogram.h"

enum {
    FIGURES_MAX = 4, /* More are a pattern, or a label in every room. */
    CORRIDOR_MIN = 8,
    FIGURE_SIDE_MIN = 5,
    WORD_CORRIDORS = 3,
    SPACING_RATIO = 10, /* A corridor is this many times as wide as the gaps in a word. */
    CHECKS_MIN = 4,
    CHECKS_MAX = 10,
};

struct finder {
    const struct maze_walls *reading;
    const struct maze_blobs *blobs;
    long corridor;
    struct bitmap walls;
    struct maze_blob found[FIGURES_MAX];
    size_t count;
    bool has_too_many;
};

static size_t count_in(const struct bitmap *bitmap, struct box box)
{
    size_t count = 0;

    for (long y = box.top; y < box.bottom; y++)
        for (long x = box.left; x < box.right; x++)
            count += bitmap_has(bitmap, (struct pixel){x, y});
    return count;
}

/* At the middle of one of the `across` by `down` parts of a box. */
static bool is_drawn_at(const struct bitmap *walls, struct box box, struct pixel part, long across,
                        long down)
{
    return bitmap_has(walls,
                      (struct pixel){box.left + box_width(box) * (2 * part.x + 1) / (2 * across),
                                     box.top + box_height(box) * (2 * part.y + 1) / (2 * down)});
}

static bool has_checks(const struct bitmap *walls, struct box box, long across, long down)
{
    const bool first = is_drawn_at(walls, box, (struct pixel){0, 0}, across, down);

    for (long y = 0; y < down; y++)
        for (long x = 0; x < across; x++)
            if ((is_drawn_at(walls, box, (struct pixel){x, y}, across, down) == first) !=
                ((x + y) % 2 == 0))
                return false;
    return true;
}

static bool is_chequered(const struct bitmap *walls, struct box box)
{
    for (long across = CHECKS_MIN; across <= CHECKS_MAX; across++)
        for (long down = CHECKS_MIN - 1; down <= CHECKS_MAX; down++)
            if (has_checks(walls, box, across, down))
                return true;
    return false;
}

/* Three strokes lie across its middle. It is open on the right above, and on the left below. */
static bool is_letter_s(const struct bitmap *walls, struct box box)
{
    const struct pixel centre = box_centre(box);
    const long third = box_width(box) / 3;
    bool opens_right = false, opens_left = false;
    unsigned strokes = 0;

    for (long y = box.top; y < box.bottom; y++) {
        const bool has_left = count_in(walls, (struct box){box.left, y, centre.x, y + 1}) > 0;
        const bool has_right =
            count_in(walls, (struct box){box.right - third, y, box.right, y + 1}) > 0;

        strokes += bitmap_has(walls, (struct pixel){centre.x, y}) &&
                   (y == box.top || !bitmap_has(walls, (struct pixel){centre.x, y - 1}));
        opens_right |= y < centre.y && has_left && !has_right;
        opens_left |= y >= centre.y && has_right && !has_left;
    }
    return strokes == 3 && opens_right && opens_left;
}

/* What touches a coloured mark is a part of it. */
static bool is_new(const struct finder *finder, struct box box)
{
    for (size_t i = 0; i < finder->blobs->count; i++)
        if (maze_is_mark_sized(&finder->reading->plan, &finder->blobs->list[i]) &&
            box_gap(finder->blobs->list[i].box, box) <= 1)
            return false;
    for (size_t i = 0; i < finder->count; i++)
        if (box_gap(finder->found[i].box, box) < 0)
            return false;
    return bitmap_has(&finder->reading->plan.inside, box_centre(box));
}

static void add_figure(struct finder *finder, struct box box, enum maze_blob_kind kind)
{
    if (finder->count == FIGURES_MAX)
        finder->has_too_many = true;
    else
        finder->found[finder->count++] = (struct maze_blob){
            box, box_centre(box), box_area(box), finder->reading->color, true, kind};
}

static bool fits_a_room(const struct finder *finder, struct box box, long least, long most)
{
    const long extent = box_extent(box);

    return extent >= MAX(FIGURE_SIDE_MIN, least) && extent <= most &&
           MIN(box_width(box), box_height(box)) * 5 >= extent * 2 && !finder->has_too_many;
}

/* It is solid, and about as wide as the walls. */
static bool is_post(const struct finder *finder, const struct component *piece)
{
    const long wall = finder->reading->plan.widths.wall;

    return piece->area * 4 >= box_area(piece->box) * 3 &&
           labs(box_width(piece->box) - wall) <= wall / 4 + 1 &&
           labs(box_height(piece->box) - wall) <= wall / 4 + 1;
}

/* The first letter of a word says what it means. */
static enum maze_blob_kind kind_of(const struct finder *finder, const struct components *pieces,
                                   struct box word)
{
    if (is_chequered(&finder->walls, word))
        return MAZE_BLOB_FLAG;
    for (const struct component *piece = pieces->list; piece < pieces->list + pieces->count;
         piece++)
        if (piece->box.left == word.left && box_contains(word, piece->box) &&
            is_letter_s(&finder->walls, piece->box))
            return MAZE_BLOB_LETTER_S;
    return MAZE_BLOB_FIGURE;
}

/* Small pieces that stand side by side, with no wall among them, are a word. */
static bool find_words(struct finder *finder, const struct components *pieces,
                       const struct bitmap *letters)
{
    const long spacing = finder->corridor / SPACING_RATIO + 1;
    struct bitmap joined;
    struct components words = {0};
    bool ok = bitmap_copy(&joined, letters);

    if (ok) {
        bitmap_smear(&joined, (struct pixel){1, 0}, spacing);
        ok = components_find(&words, &joined, BY_SIDES_AND_CORNERS);
    }
    for (size_t i = 0; ok && i < words.count && !finder->has_too_many; i++) {
        struct box box = words.list[i].box;

        box.right = MAX(box.right - spacing, box.left + 1);
        if (MIN(box_width(box), box_height(box)) >= MAX(FIGURE_SIDE_MIN, spacing) &&
            box_extent(box) * 4 >= finder->corridor &&
            box_extent(box) <= WORD_CORRIDORS * finder->corridor && is_new(finder, box) &&
            count_in(&finder->walls, box) == count_in(letters, box))
            add_figure(finder, box, kind_of(finder, pieces, box));
    }
    components_free(&words);
    bitmap_free(&joined);
    return ok;
}

static bool find_loose_figures(struct finder *finder)
{
    struct components pieces;
    struct bitmap letters = {0};
    bool ok = components_find(&pieces, &finder->walls, BY_SIDES_AND_CORNERS) &&
              bitmap_copy(&letters, &finder->walls);
    bool has_any = false;

    for (size_t i = 0; ok && i < pieces.count; i++) {
        struct component *piece = &pieces.list[i];

        piece->is_chosen = box_extent(piece->box) >= FIGURE_SIDE_MIN &&
                           box_extent(piece->box) <= finder->corridor && !is_post(finder, piece);
        has_any |= piece->is_chosen;
    }
    if (has_any) {
        components_keep_chosen(&pieces, &letters);
        ok = find_words(finder, &pieces, &letters);
    }
    bitmap_free(&letters);
    components_free(&pieces);
    return ok;
}

/* A flag that touches a wall is found by its light checks, which are too narrow for floor. */
static bool find_flags(struct finder *finder)
{
    struct bitmap narrow = {0}, wide = {0};
    struct components patches = {0};
    bool ok = bitmap_copy(&narrow, &finder->reading->plan.inside);

    if (ok) {
        bitmap_subtract(&narrow, &finder->walls);
        ok = bitmap_copy(&wide, &narrow) && bitmap_remove_thin(&wide, finder->corridor / 2);
    }
    if (ok) {
        bitmap_subtract(&narrow, &wide);
        bitmap_dilate(&narrow, 1);
        ok = components_find(&patches, &narrow, BY_SIDES_AND_CORNERS);
    }
    for (size_t i = 0; ok && i < patches.count; i++) {
        const struct box box = box_grown(patches.list[i].box, -1);

        if (fits_a_room(finder, box, finder->corridor / 2, finder->corridor * 3 / 2) &&
            is_chequered(&finder->walls, box) && is_new(finder, box))
            add_figure(finder, box, MAZE_BLOB_FLAG);
    }
    components_free(&patches);
    bitmap_free(&wide);
    bitmap_free(&narrow);
    return ok;
}

static bool is_flat(const struct maze_colors *colors, struct box box)
{
    const struct box core = box_grown(box, -MIN(box_width(box), box_height(box)) / 4);

    return maze_share_of_color(colors->raster, core,
                               maze_color_at(colors->raster, box_centre(box))) > 0.95;
}

/* Their colour lies between that of the walls and that of the floor. */
static bool find_grey_spots(struct finder *finder, const struct maze_colors *colors)
{
    const uint64_t greys =
        MAZE_TONES_BELOW(MAZE_LEVELS - MAZE_LEVELS / 5) & ~MAZE_TONES_BELOW(MAZE_LEVELS / 5);
    struct bitmap pixels;
    struct components spots = {0};

    if (colors->is_shaded || maze_count_tones(colors, greys) == 0)
        return true;

    const bool ok = maze_pixels_of_tones(&pixels, colors, greys) &&
                    bitmap_remove_thin(&pixels, finder->corridor / 2) &&
                    components_find(&spots, &pixels, BY_SIDES);
    const bool are_few = ok && spots.count <= 2;

    for (size_t i = 0; are_few && i < spots.count; i++) {
        const struct box box = spots.list[i].box;

        if (fits_a_room(finder, box, 0, finder->corridor * 5 / 4) && is_flat(colors, box) &&
            is_new(finder, box))
            add_figure(finder, box, MAZE_BLOB_FIGURE);
    }
    components_free(&spots);
    bitmap_free(&pixels);
    return ok;
}

/* A figure of no known meaning is an end only where one is wanting. */
static bool are_ends(const struct finder *finder)
{
    const struct maze_floor_plan *plan = &finder->reading->plan;
    size_t ends = plan->mark_count;

    for (size_t i = 0; i < finder->count; i++)
        if (finder->found[i].kind != MAZE_BLOB_FIGURE)
            return true;
    for (size_t i = 0; i < plan->gate_count; i++)
        ends += plan->mark_count == 0 || plan->gates[i].sign == MAZE_NO_COLOR;
    return ends < 2 && ends + finder->count <= 3;
}

bool maze_find_figures(struct maze_blobs *blobs, struct maze_walls *walls,
                       const struct maze_colors *colors)
{
    struct finder finder = {
        .reading = walls, .blobs = blobs, .corridor = walls->plan.widths.corridor};

    if (finder.corridor < CORRIDOR_MIN || !walls->plan.has_border || walls->test != MAZE_BY_TONES)
        return true;

    const bool ok = maze_pixels_of_tones(&finder.walls, colors, walls->tones) &&
                    find_loose_figures(&finder) && find_flags(&finder) &&
                    find_grey_spots(&finder, colors);

    bitmap_free(&finder.walls);
    if (!ok || finder.count == 0 || finder.has_too_many)
        return ok;
    if (!are_ends(&finder))
        walls->stray = finder.found[0].box;
    else
        for (size_t i = 0; i < finder.count && blobs->count < MAZE_BLOBS_MAX; i++)
            blobs->list[blobs->count++] = finder.found[i];
    return true;
}
