/* Dijkstra's algorithm within a band round the line, where a pixel costs more the nearer it is to
 * a wall. */
#include "maze/picture/route/centre_line.h"

#include "base/heap.h"
#include "base/memory.h"

enum { SIDES = 4, UNREACHED = 0, ORIGIN = SIDES + 1 };

/* Its arrays cover the plan's box and a pixel more all round. */
struct search {
    struct box box;
    size_t steps[SIDES];
    uint8_t *clearance; /* The distance to a wall, along the farther axis. */
    uint8_t *arrival;   /* One more than the side by which a pixel was reached. */
    struct entry {
        double cost;
        size_t at;
    } * heap;
    size_t count, capacity;
};

static bool is_cheaper(const void *a, const void *b)
{
    return ((const struct entry *)a)->cost < ((const struct entry *)b)->cost;
}

static const struct heap_order cheapest_first = {sizeof(struct entry), is_cheaper};

static size_t index_of(const struct search *search, struct pixel pixel)
{
    return (size_t)((pixel.y - search->box.top) * box_width(search->box) + pixel.x -
                    search->box.left);
}

static struct pixel pixel_of(const struct search *search, size_t at)
{
    const long width = box_width(search->box);

    return (struct pixel){search->box.left + (long)at % width, search->box.top + (long)at / width};
}

/* One of the two sweeps of a distance transform. */
static void sweep(uint8_t *clearance, ptrdiff_t step, ptrdiff_t width, size_t count)
{
    for (; count > 0; count--, clearance += step) {
        if (*clearance <= 1)
            continue;

        const uint8_t *before = clearance - step * width;
        const int nearest = MIN(MIN(before[-1], before[1]), MIN(before[0], clearance[-step]));
        *clearance = (uint8_t)MIN(*clearance, nearest + 1);
    }
}

/* What lies outside a gate is no wall to keep clear of. */
static void measure_clearance(struct search *search, const struct maze_floor_plan *plan,
                              uint8_t most)
{
    const size_t area = box_area(search->box), width = (size_t)box_width(search->box);

    for (struct pixel at = {0, search->box.top}; at.y < search->box.bottom; at.y++)
        for (at.x = search->box.left; at.x < search->box.right; at.x++)
            if (bitmap_has(&plan->floor, at) ||
                (plan->has_border && !bitmap_has(&plan->inside, at)))
                search->clearance[index_of(search, at)] = most;
    sweep(search->clearance + width + 1, 1, (ptrdiff_t)width, area - 2 * width - 2);
    sweep(search->clearance + area - width - 2, -1, (ptrdiff_t)width, area - 2 * width - 2);
}

static bool reach(struct search *search, size_t at, uint8_t arrival, double cost)
{
    struct entry *heap =
        array_reserve(search->heap, &search->capacity, search->count + 1, sizeof *heap);
    const double clearance = search->clearance[at];

    if (heap == NULL)
        return false;
    search->heap = heap;
    search->arrival[at] = arrival;
    heap[search->count] = (struct entry){cost + 1 / (clearance * clearance), at};
    heap_sift_up(heap, search->count++, cheapest_first);
    return true;
}

static bool spread(struct search *search, const struct bitmap *band, size_t start, size_t goal)
{
    if (!reach(search, start, ORIGIN, 0))
        return false;
    while (search->count > 0 && search->arrival[goal] == UNREACHED) {
        const struct entry entry = search->heap[0];

        search->heap[0] = search->heap[--search->count];
        heap_sift_down(search->heap, search->count, 0, cheapest_first);
        for (unsigned side = 0; side < SIDES; side++) {
            const size_t next = entry.at + search->steps[side];

            if (search->arrival[next] == UNREACHED && bitmap_has(band, pixel_of(search, next)) &&
                !reach(search, next, (uint8_t)(side + 1), entry.cost))
                return false;
        }
    }
    return true;
}

static size_t step_back(const struct search *search, size_t at)
{
    return search->arrival[at] == ORIGIN ? at : at - search->steps[search->arrival[at] - 1];
}

/* Draws the mean of the last `window` pixels, which takes out the stairs. */
static void draw_smoothed(struct bitmap *line, const struct search *search, size_t goal,
                          long window)
{
    const struct pixel first = pixel_of(search, goal);
    struct pixel sum = {first.x * window, first.y * window};
    size_t head = goal, tail = goal;

    for (long steps = 1; search->arrival[tail] != ORIGIN; steps++) {
        head = step_back(search, head);

        const struct pixel added = pixel_of(search, head), dropped = pixel_of(search, tail);
        sum = (struct pixel){sum.x + added.x - dropped.x, sum.y + added.y - dropped.y};
        tail = steps >= window ? step_back(search, tail) : tail;
        bitmap_fill(
            line,
            box_of((struct pixel){(sum.x + window / 2) / window, (sum.y + window / 2) / window}),
            true);
    }
    bitmap_fill(line, box_of(first), true);
}

bool maze_centre_line(struct bitmap *line, const struct maze_floor_plan *plan, struct pixel start,
                      struct pixel goal)
{
    const long corridor = plan->widths.corridor, half = corridor * 3 / 5 + 1;
    const size_t width = (size_t)box_width(plan->box) + 2;
    struct search search = {.box = box_grown(plan->box, 1),
                            .steps = {1, width, SIZE_MAX, 0 - width}};
    struct bitmap band = {0};

    search.clearance = calloc(box_area(search.box), 1);
    search.arrival = calloc(box_area(search.box), 1);

    bool ok = search.clearance != NULL && search.arrival != NULL && bitmap_copy(&band, line);
    if (ok) {
        bitmap_dilate(&band, half);
        bitmap_intersect(&band, &plan->floor);
        measure_clearance(&search, plan, (uint8_t)MIN(half, UINT8_MAX));
        ok = spread(&search, &band, index_of(&search, start), index_of(&search, goal));
    }
    if (ok && search.arrival[index_of(&search, goal)] != UNREACHED) {
        bitmap_fill(line, bitmap_box(line), false);
        draw_smoothed(line, &search, index_of(&search, goal), corridor * 2 / 3 + 1);
    }
    bitmap_free(&band);
    free(search.clearance);
    free(search.arrival);
    free(search.heap);
    return ok;
}
