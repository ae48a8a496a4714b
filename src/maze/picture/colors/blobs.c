#include "maze/picture/colors/blobs.h"

#include "draw/bitmap/components.h"
#include "maze/write/palette.h"

enum {
    BLOBS_PER_COLOR_MAX = 2,
    NOISE_AREA_MAX = 5,
    CRUMB_RATIO = 5,       /* A patch this many times smaller than the largest is a crumb of it. */
    PICTURE_RATIO_MIN = 4, /* An accent that covers more of the picture than this is no mark. */
};

static bool is_our_end(uint32_t color)
{
    return color == maze_palette[MAZE_PAINT_START] || color == maze_palette[MAZE_PAINT_GOAL];
}

static void add_blobs(struct maze_blobs *blobs, const struct components *patches, uint32_t color)
{
    const size_t largest = patches->list[components_largest(patches)].area, before = blobs->count;
    const size_t most = is_our_end(color) ? MAZE_BLOBS_MAX : BLOBS_PER_COLOR_MAX;
    size_t crumbs = 0;

    for (size_t i = 0; i < patches->count; i++) {
        const struct component *patch = &patches->list[i];
        const size_t extent = (size_t)box_extent(patch->box);

        if (patch->area * CRUMB_RATIO < largest) {
            crumbs += patch->area;
        } else if (blobs->count == MAZE_BLOBS_MAX || blobs->count - before == most) {
            blobs->count = is_our_end(color) ? blobs->count : before;
            return;
        } else {
            blobs->list[blobs->count++] =
                (struct maze_blob){patch->box,
                                   components_nearest(patches, i, box_centre(patch->box)),
                                   patch->area,
                                   color,
                                   patch->area * 3 >= extent * extent,
                                   MAZE_BLOB_ACCENT};
        }
    }
    if (crumbs > largest)
        blobs->count = before;
}

static bool may_mark(const struct maze_colors *colors, size_t accent)
{
    const uint32_t color = colors->accents[accent];
    const size_t count = colors->counts[MAZE_LEVELS + accent];

    if (colors->is_ours || color == maze_palette[MAZE_PAINT_TRIED])
        return is_our_end(color);
    return count > 0 && count * PICTURE_RATIO_MIN < box_area(colors->panel);
}

bool maze_find_blobs(struct maze_blobs *blobs, struct maze_colors *colors)
{
    bool ok = true;

    blobs->count = 0;
    blobs->tones = 0;
    for (size_t i = 0; ok && i < colors->accent_count; i++) {
        const size_t before = blobs->count;
        struct bitmap pixels;
        struct components patches = {0};

        if (!may_mark(colors, i))
            continue;
        ok = maze_pixels_of_tones(&pixels, colors, MAZE_ACCENT_TONE(i)) &&
             components_find(&patches, &pixels, BY_SIDES_AND_CORNERS);
        if (ok && !colors->is_crisp &&
            colors->counts[MAZE_LEVELS + i] < patches.count * NOISE_AREA_MAX)
            maze_drop_accent(colors, i);
        else if (ok && patches.count > 0)
            add_blobs(blobs, &patches, colors->accents[i]);
        if (blobs->count > before && blobs->list[before].is_compact &&
            blobs->list[blobs->count - 1].is_compact)
            blobs->tones |= MAZE_ACCENT_TONE(i);
        components_free(&patches);
        bitmap_free(&pixels);
    }
    return ok;
}
