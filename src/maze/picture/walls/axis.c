/* The edges of walls are sampled along scan lines. The slope is that at which they pile up best,
 * and the pitch is the peak of their Fourier transform near the pitch that the widths suggest. */
#include "maze/picture/walls/axis.h"

#include <complex.h>
#include <math.h>

#include "base/memory.h"

enum { SCAN_LINES = 192, FIRST_SPAN_PITCHES = 24, SPAN_GROWTH = 4, STEPS_PER_PEAK = 8 };

#define SLOPE_MAX 0.1
#define PITCH_ERROR_MAX 0.3
#define ON_LATTICE_MIN 0.85

struct edge {
    int32_t position, line; /* From the corner of the plan's box. */
    bool is_room_end;
};

struct edges {
    struct edge *list;
    size_t count, capacity;
    long length, breadth;  /* Of the box, along the axis and across. */
    long margin;           /* Of a profile, on each side, for edges that the slope moves there. */
    uint32_t *profiles[2]; /* How many begin and how many end a room, at each position. */
};

static long profile_length(const struct edges *edges)
{
    return edges->length + 2 * edges->margin;
}

static bool is_wall(const struct maze_floor_plan *plan, bool is_down, long position, long line)
{
    return bitmap_has(&plan->walls, (struct pixel){plan->box.left + (is_down ? line : position),
                                                   plan->box.top + (is_down ? position : line)});
}

static bool list_edges(struct edges *edges, const struct maze_floor_plan *plan, bool is_down)
{
    for (long i = 0; i < MIN(edges->breadth, SCAN_LINES); i++) {
        const long line = maze_scan_line(i, SCAN_LINES, edges->breadth);
        bool was_wall = is_wall(plan, is_down, 0, line);

        for (long position = 1; position < edges->length; position++) {
            if (is_wall(plan, is_down, position, line) == was_wall)
                continue;

            struct edge *list =
                array_reserve(edges->list, &edges->capacity, edges->count + 1, sizeof *list);
            if (list == NULL)
                return false;
            was_wall = !was_wall;
            edges->list = list;
            list[edges->count++] = (struct edge){(int32_t)position, (int32_t)line, was_wall};
        }
    }
    return true;
}

/* Makes the profiles, and returns the sum of their squares. */
static double pile_up(struct edges *edges, double slope)
{
    double sharpness = 0;

    memset(edges->profiles[0], 0, 2 * (size_t)profile_length(edges) * sizeof *edges->profiles[0]);
    for (const struct edge *edge = edges->list; edge < edges->list + edges->count; edge++) {
        const double position = (double)(edge->position + edges->margin) - slope * edge->line;

        sharpness += 2.0 * edges->profiles[edge->is_room_end][lrint(position)]++ + 1;
    }
    return sharpness;
}

/* In steps that move the last line by `drift` pixels. */
static double best_slope(struct edges *edges, double around, double reach, double drift)
{
    const double step = drift / (double)edges->breadth;
    double best = around, most = pile_up(edges, around);

    for (long i = -(long)(reach / step); i <= (long)(reach / step); i++) {
        const double slope = around + (double)i * step;
        const double sharpness = fabs(slope) <= SLOPE_MAX ? pile_up(edges, slope) : 0;

        if (sharpness > most) {
            most = sharpness;
            best = slope;
        }
    }
    return best;
}

/* Of the `span` positions round the middle. */
static double complex transform(const struct edges *edges, bool of_ends, double frequency,
                                long span)
{
    const long length = profile_length(edges), from = MAX(0, (length - span) / 2);
    const double complex turn = cexp(2 * M_PI * I * frequency);
    double complex sum = 0, phase = cexp(2 * M_PI * I * frequency * (double)from);

    for (long position = from; position < MIN(length, from + span); position++, phase *= turn)
        sum += edges->profiles[of_ends][position] * phase;
    return sum;
}

/* A short span has broad peaks, which say where to look for the narrow ones of a longer. Of equal
 * peaks, as a picture with few walls has, the nearest to the estimate wins. */
static double best_pitch(const struct edges *edges, double estimate)
{
    double best = 1 / estimate, reach = best * PITCH_ERROR_MAX;

    for (long span = lround(estimate * FIRST_SPAN_PITCHES);; span *= SPAN_GROWTH) {
        const bool is_last = span >= profile_length(edges);
        const double around = best, fineness = is_last ? 4 * STEPS_PER_PEAK : STEPS_PER_PEAK;
        const double step = 1 / (fineness * (double)MIN(span, profile_length(edges)));
        double most = -1;

        for (long i = -(long)(reach / step); i <= (long)(reach / step); i++) {
            const double frequency = around + (double)i * step;
            const double strength = (cabs(transform(edges, false, frequency, span)) +
                                     cabs(transform(edges, true, frequency, span))) *
                                    (1 - fabs(frequency - around) * estimate / 100);

            if (strength > most) {
                most = strength;
                best = frequency;
            }
        }
        if (is_last)
            return 1 / best;
        reach = 4 * step;
    }
}

static size_t count_on_lattice(const struct edges *edges, bool of_ends, double pitch, double phase)
{
    size_t count = 0;

    for (long position = 0; position < profile_length(edges); position++)
        if (fabs(remainder((double)position - phase, pitch)) < pitch / 8 + 0.6)
            count += edges->profiles[of_ends][position];
    return count;
}

static void fit_pitch(struct maze_axis *axis, const struct edges *edges, double estimate)
{
    const double pitch = best_pitch(edges, estimate);
    double phases[2];
    size_t on_lattice = 0;

    for (unsigned of_ends = 0; of_ends < 2; of_ends++) {
        phases[of_ends] =
            carg(transform(edges, of_ends, 1 / pitch, profile_length(edges))) / (2 * M_PI) * pitch;
        on_lattice += count_on_lattice(edges, of_ends, pitch, phases[of_ends]);
    }
    if ((double)on_lattice < ON_LATTICE_MIN * (double)edges->count)
        return;

    /* Tiles end where the next begin, so a room of no width is one of the whole pitch. */
    axis->pitch = pitch;
    axis->room = 0.62 * pitch + remainder(phases[1] - phases[0] - 0.62 * pitch, pitch);
    axis->first = phases[0] + axis->room / 2 - (double)edges->margin;
}

static void fit_slope(struct maze_axis *axis, struct edges *edges, long corridor)
{
    const double breadth = (double)edges->breadth;
    const double drift = fmax(fmax(1, (double)corridor / 8), breadth / 1000);

    if (corridor > 2) {
        axis->slope = best_slope(edges, 0, SLOPE_MAX, drift);
        axis->slope = best_slope(edges, axis->slope, 2 * drift / breadth, drift / 4);
    }
    pile_up(edges, axis->slope);
}

bool maze_fit_axis(struct maze_axis *axis, const struct maze_floor_plan *plan, bool is_down,
                   long estimate)
{
    const struct box box = plan->box;
    struct edges edges = {.length = is_down ? box_height(box) : box_width(box),
                          .breadth = is_down ? box_width(box) : box_height(box)};

    *axis = (struct maze_axis){0};
    edges.margin = (long)(SLOPE_MAX * (double)edges.breadth) + 2;
    edges.profiles[0] = calloc(2 * (size_t)profile_length(&edges), sizeof *edges.profiles[0]);

    const bool ok = edges.profiles[0] != NULL && list_edges(&edges, plan, is_down);
    if (ok && edges.count > 0) {
        edges.profiles[1] = edges.profiles[0] + profile_length(&edges);
        fit_slope(axis, &edges, plan->widths.corridor);
        fit_pitch(axis, &edges, (double)estimate);
        axis->first += is_down ? (double)box.top - axis->slope * ((double)box.left + 0.5)
                               : (double)box.left - axis->slope * ((double)box.top + 0.5);
    }
    free(edges.profiles[0]);
    free(edges.list);
    return ok;
}
