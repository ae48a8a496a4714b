#include "maze/picture/colors/colors.h"

#include <math.h>
#include <stdlib.h>

#include "maze/picture/colors/histogram.h"
#include "maze/write/palette.h"

enum {
    CRISP_COLORS_MAX = 16,
    FIGURES_TRIED = 48,
    FLAT_PIXELS_MIN = 12,
    ROBOT_UNKNOWN = 0xCDCDCD,
    ROBOT_FREE = 0xFEFEFE,

    /* Distances between colours. */
    NOISE = 24, /* What compression does to a flat area. */
    DISTINCT = MAZE_DISTINCT_COLORS,
};

/* Where a colour lies beside the line from one colour to another. */
struct projection {
    double along; /* 0 at the one and 1 at the other. */
    double off;   /* Its distance from the line between them. */
};

static double difference(uint32_t a, uint32_t b, unsigned channel)
{
    return (double)raster_channel(a, channel) - raster_channel(b, channel);
}

static double dot_product(uint32_t origin, uint32_t a, uint32_t b)
{
    double sum = 0;

    for (unsigned channel = 0; channel < 3; channel++)
        sum += difference(a, origin, channel) * difference(b, origin, channel);
    return sum;
}

double maze_color_distance(uint32_t a, uint32_t b)
{
    return sqrt(dot_product(a, b, b));
}

static struct projection project(uint32_t color, uint32_t from, uint32_t to)
{
    const double length = dot_product(from, to, to), product = dot_product(from, color, to);
    const double along = length > 0 ? product / length : 0, near = fmax(0, fmin(along, 1));
    const double off = dot_product(from, color, color) - 2 * near * product + near * near * length;

    return (struct projection){along, sqrt(fmax(off, 0))};
}

/* The line goes on past its ends: black is on the line from white to grey. */
static double distance_from_line(uint32_t color, uint32_t from, uint32_t to)
{
    const double along = project(color, from, to).along;

    return sqrt(fmax(0, dot_product(from, color, color) - along * dot_product(from, color, to)));
}

static double edge_pixels(const struct maze_bin *bin)
{
    return (double)(bin->count - bin->flat);
}

/* Where each square is one pixel, no colour is flat, and yet none is a fringe. */
static bool fills_areas(const struct maze_histogram *histogram, const struct maze_bin *bin)
{
    const struct maze_bin *fullest = histogram->bins;

    if (histogram->count > CRISP_COLORS_MAX)
        return bin->flat * 3 >= bin->count && bin->flat >= FLAT_PIXELS_MIN;
    return bin->flat * 3 >= bin->count || fullest->flat * 3 < fullest->count;
}

static bool has_color(const struct maze_histogram *histogram, uint32_t color)
{
    for (size_t i = 0; i < histogram->count; i++)
        if (histogram->bins[i].color == color)
            return true;
    return false;
}

static bool is_among(uint32_t color, const uint32_t *list, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (list[i] == color)
            return true;
    return false;
}

static bool has_only(const struct maze_histogram *histogram, const uint32_t *list, size_t count)
{
    for (size_t i = 0; i < histogram->count; i++)
        if (!is_among(histogram->bins[i].color, list, count))
            return false;
    return true;
}

/* A wide margin has area but few edges, and the fringe of a line has edges but little area. */
static uint32_t choose_ground(const struct maze_histogram *histogram)
{
    const struct maze_bin *best = histogram->bins;

    for (const struct maze_bin *bin = best; bin < histogram->bins + histogram->count; bin++)
        if ((double)bin->count * edge_pixels(bin) > (double)best->count * edge_pixels(best))
            best = bin;
    return best->color;
}

/* How much drawing there is in the colours that lie toward `figure`. */
static double contrast_toward(const struct maze_histogram *histogram, uint32_t ground,
                              uint32_t figure)
{
    double sum = 0;

    for (const struct maze_bin *bin = histogram->bins; bin < histogram->bins + histogram->count;
         bin++)
        if (dot_product(ground, bin->color, figure) > 0 &&
            distance_from_line(bin->color, ground, figure) < NOISE)
            sum += edge_pixels(bin) * dot_product(ground, bin->color, bin->color);
    return sum;
}

/* Thin lines are spread over many bins, so the direction is chosen first, and then its chief bin.
 */
static uint32_t choose_figure(const struct maze_histogram *histogram, uint32_t ground)
{
    uint32_t direction = raster_brightness(ground) < 128 ? RASTER_WHITE : RASTER_BLACK;
    double most = 0;

    for (size_t i = 0, tried = 0; i < histogram->count && tried < FIGURES_TRIED; i++) {
        const uint32_t color = histogram->bins[i].color;

        if (maze_color_distance(color, ground) < (histogram->count > 2 ? NOISE : 1))
            continue;
        tried++;

        const double contrast = contrast_toward(histogram, ground, color);
        if (contrast > most) {
            most = contrast;
            direction = color;
        }
    }

    uint32_t figure = direction;
    most = 0;
    for (size_t i = 0; i < histogram->count; i++) {
        const uint32_t color = histogram->bins[i].color;
        const double weight = (double)histogram->bins[i].count * dot_product(ground, color, color);

        if (weight > most && dot_product(ground, color, direction) > 0 &&
            distance_from_line(color, ground, direction) < NOISE) {
            most = weight;
            figure = color;
        }
    }
    return figure;
}

/* Where grey walls have a black outline on white, the grey lies between the main colours. */
static uint32_t farthest_along(const struct maze_histogram *histogram, size_t pixels, uint32_t from,
                               uint32_t to)
{
    for (size_t i = 0; i < histogram->count && histogram->bins[i].count * 5 >= pixels; i++) {
        const uint32_t color = histogram->bins[i].color;

        if (project(color, from, to).along > 1 && distance_from_line(color, from, to) < NOISE &&
            maze_color_distance(color, to) > 1.5 * DISTINCT)
            return color;
    }
    return to;
}

static uint8_t level_of(const struct maze_colors *colors, uint32_t color)
{
    const double level = project(color, colors->ground, colors->figure).along * MAZE_LEVELS;

    return (uint8_t)fmax(0, fmin(level, MAZE_LEVELS - 1));
}

/* Takes a colour for a blend of a main colour with the other one or with an accent, and returns how
 * far it is from the best such blend. */
static double nearest_tone(const struct maze_colors *colors, uint32_t color, uint8_t *tone)
{
    const uint32_t mains[] = {colors->ground, colors->figure};
    double least = distance_from_line(color, colors->ground, colors->figure);

    *tone = level_of(colors, color);
    for (size_t i = 0; i < colors->accent_count && least > 0; i++) {
        if (color != colors->accents[i] && least < NOISE)
            continue;
        for (size_t side = 0; side < COUNT(mains); side++) {
            const struct projection blend = project(color, mains[side], colors->accents[i]);

            if (blend.off < least) {
                least = blend.off;
                *tone =
                    blend.along > 0.5 ? (uint8_t)(MAZE_LEVELS + i) : level_of(colors, mains[side]);
            }
        }
    }
    return least;
}

static double chroma_of(uint32_t color)
{
    return distance_from_line(color, RASTER_BLACK, RASTER_WHITE);
}

/* How far the fringe of an edge strays from the line between its sides. JPEG blurs hue the most. */
static double fringe_max(const struct maze_colors *colors)
{
    return 2 * NOISE + 0.25 * fmax(chroma_of(colors->ground), chroma_of(colors->figure));
}

/* JPEG leaves a dark rim on a strong colour. */
static bool is_dimmed(uint32_t color, uint32_t original, bool is_flat)
{
    const struct projection dimming = project(color, original, RASTER_BLACK);

    return dimming.off < chroma_of(original) / 3 && (!is_flat || dimming.along < 0.5);
}

static bool is_new_accent(const struct maze_colors *colors, uint32_t color, bool is_flat,
                          double fringe)
{
    uint8_t tone;

    if (color == colors->ground || color == colors->figure ||
        is_among(color, colors->accents, colors->accent_count))
        return false;
    if (is_flat && is_among(color, maze_palette + MAZE_PAINT_TRIED, MAZE_PAINTS - MAZE_PAINT_TRIED))
        return true;
    for (size_t i = 0; i < colors->accent_count; i++)
        if (maze_color_distance(color, colors->accents[i]) < DISTINCT)
            return false;
    if (!colors->is_crisp &&
        (is_dimmed(color, colors->ground, is_flat) || is_dimmed(color, colors->figure, is_flat)))
        return false;
    if (!is_flat)
        return nearest_tone(colors, color, &tone) > fringe;

    const double from_main = fmin(maze_color_distance(color, colors->ground),
                                  maze_color_distance(color, colors->figure));
    return distance_from_line(color, colors->ground, colors->figure) > NOISE &&
           from_main > (chroma_of(color) < NOISE ? 2 * DISTINCT : DISTINCT);
}

static void add_accents(struct maze_colors *colors, const struct maze_histogram *histogram,
                        double fringe)
{
    for (size_t i = 0; i < histogram->count && colors->accent_count < MAZE_ACCENTS_MAX; i++) {
        const struct maze_bin *bin = &histogram->bins[i];

        if (is_new_accent(colors, bin->color, colors->is_ours || fills_areas(histogram, bin),
                          fringe))
            colors->accents[colors->accent_count++] = bin->color;
    }
}

static void assign_tones(struct maze_colors *colors, const struct maze_histogram *histogram)
{
    const size_t notable = histogram->bins[0].count / 100;

    for (const struct maze_bin *bin = histogram->bins; bin < histogram->bins + histogram->count;
         bin++) {
        uint8_t *tone = &colors->tone_of_bin[bin->index];

        *tone = (uint8_t)maze_tone_of_color(colors, bin->color);
        colors->counts[*tone] += bin->count;
        if (*tone > MAZE_LEVELS / 5 && *tone < MAZE_LEVELS - MAZE_LEVELS / 5 &&
            colors->between == MAZE_NO_COLOR && bin->count > notable &&
            fills_areas(histogram, bin)) {
            colors->between = bin->color;
            colors->between_tone = *tone;
        }
    }
}

/* Many shades that each fill some area are a slope of light. */
static bool is_shaded(const struct maze_colors *colors, const struct maze_histogram *histogram)
{
    size_t all = 0, most = 0;

    for (const struct maze_bin *bin = histogram->bins; bin < histogram->bins + histogram->count;
         bin++) {
        const unsigned tone = colors->tone_of_bin[bin->index];

        if (tone > MAZE_LEVELS / 8 && tone < MAZE_LEVELS - MAZE_LEVELS / 8) {
            all += bin->flat;
            most = MAX(most, bin->flat);
        }
    }
    return all * 16 > box_area(colors->panel) && most * 3 < all;
}

static void choose_colors(struct maze_colors *colors, const struct maze_histogram *histogram,
                          bool is_netpbm)
{
    static const uint32_t robot_colors[] = {RASTER_BLACK, ROBOT_UNKNOWN, ROBOT_FREE};

    colors->is_crisp = histogram->count <= CRISP_COLORS_MAX;
    colors->is_robot_map = has_color(histogram, ROBOT_UNKNOWN) &&
                           has_color(histogram, ROBOT_FREE) &&
                           has_only(histogram, robot_colors, COUNT(robot_colors));
    colors->is_ours = has_only(histogram, maze_palette, MAZE_PAINTS) &&
                      (has_color(histogram, maze_palette[MAZE_PAINT_START]) ||
                       has_color(histogram, maze_palette[MAZE_PAINT_GOAL]) ||
                       (is_netpbm && has_color(histogram, maze_palette[MAZE_PAINT_PATH]) &&
                        has_color(histogram, maze_palette[MAZE_PAINT_WALL])));
    if (colors->is_ours || colors->is_robot_map || histogram->count == 1) {
        colors->ground = RASTER_WHITE;
        colors->figure = RASTER_BLACK;
    } else {
        colors->ground = choose_ground(histogram);
        colors->figure = choose_figure(histogram, colors->ground);
        colors->ground =
            farthest_along(histogram, box_area(colors->panel), colors->figure, colors->ground);
    }
    /* The strong come first, so that their fringes are known for blends. */
    add_accents(colors, histogram, 2 * fringe_max(colors));
    add_accents(colors, histogram, fringe_max(colors));
    assign_tones(colors, histogram);
    colors->is_shaded = is_shaded(colors, histogram);
    if (colors->is_robot_map) {
        colors->between = ROBOT_UNKNOWN;
        colors->between_tone = level_of(colors, ROBOT_UNKNOWN);
    }
}

bool maze_sort_colors(struct maze_colors *colors, const struct raster *raster, struct box panel,
                      bool is_netpbm)
{
    struct maze_histogram histogram;
    const bool ok = maze_count_colors(&histogram, raster, panel);

    *colors = (struct maze_colors){.raster = raster,
                                   .panel = panel,
                                   .backdrop = histogram.backdrop,
                                   .is_cut_out = histogram.is_cut_out,
                                   .between = MAZE_NO_COLOR,
                                   .tone_of_bin = ok ? calloc(MAZE_BINS, 1) : NULL};
    if (colors->tone_of_bin != NULL)
        choose_colors(colors, &histogram, is_netpbm);
    free(histogram.bins);
    return colors->tone_of_bin != NULL;
}

void maze_colors_free(struct maze_colors *colors)
{
    free(colors->tone_of_bin);
}

void maze_drop_accent(struct maze_colors *colors, size_t index)
{
    const size_t tone = MAZE_LEVELS + index;
    const uint8_t level = level_of(colors, colors->accents[index]);

    for (size_t bin = 0; bin < MAZE_BINS; bin++)
        if (colors->tone_of_bin[bin] == tone)
            colors->tone_of_bin[bin] = level;
    colors->counts[level] += colors->counts[tone];
    colors->counts[tone] = 0;
}

size_t maze_count_tones(const struct maze_colors *colors, uint64_t tones)
{
    size_t count = 0;

    for (unsigned tone = 0; tone < MAZE_TONES; tone++)
        count += tones >> tone & 1 ? colors->counts[tone] : 0;
    return count;
}

unsigned maze_tone_of_color(const struct maze_colors *colors, uint32_t color)
{
    uint8_t tone;

    nearest_tone(colors, color, &tone);
    return tone;
}

uint64_t maze_tone_of_accent(const struct maze_colors *colors, uint32_t color)
{
    for (size_t i = 0; i < colors->accent_count; i++)
        if (colors->accents[i] == color)
            return MAZE_ACCENT_TONE(i);
    return 0;
}
