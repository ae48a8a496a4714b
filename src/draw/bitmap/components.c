#include "draw/bitmap/components.h"

#include "base/memory.h"

/* A bit for each pixel that differs from the one to its left. */
static uint64_t changes_in(const uint64_t *row, long index)
{
    return row[index] ^ (row[index] << 1 | (index > 0 ? row[index - 1] >> 63 : 0));
}

static size_t count_runs(const struct bitmap *bitmap)
{
    size_t changes = 0;

    for (long y = 0; y < bitmap->height; y++)
        for (long i = 0; i < bitmap->row_words; i++)
            changes += (size_t)__builtin_popcountll(changes_in(bitmap_row(bitmap, y), i));
    return changes / 2;
}

/* Appends the runs of a row, each as its own root, and returns the new number of runs. */
static uint32_t list_runs(const uint64_t *row, long words, struct pixel_run *runs, uint32_t count)
{
    uint32_t ended = count;

    for (long i = 0; i < words; i++) {
        const uint64_t changes = changes_in(row, i);
        const int32_t x = (int32_t)(i * BITMAP_WORD_BITS);

        for (uint64_t starts = changes & row[i]; starts != 0; starts &= starts - 1, count++) {
            runs[count].left = x + __builtin_ctzll(starts);
            runs[count].component = count;
        }
        for (uint64_t ends = changes & ~row[i]; ends != 0; ends &= ends - 1)
            runs[ended++].right = x + __builtin_ctzll(ends);
    }
    return count;
}

/* Until the components are numbered, each run names an earlier run of its own, or itself. */
static uint32_t root_of(struct pixel_run *runs, uint32_t run)
{
    while (runs[run].component != run)
        run = runs[run].component = runs[runs[run].component].component;
    return run;
}

/* Returns how many components fewer there are. */
static size_t join_rows(struct pixel_run *runs, const uint32_t starts[3], int32_t reach)
{
    size_t joins = 0;

    for (uint32_t above = starts[0], below = starts[1]; above < starts[1] && below < starts[2];) {
        const struct pixel_run upper = runs[above], lower = runs[below];

        if (MAX(upper.left, lower.left) < MIN(upper.right, lower.right) + reach) {
            const uint32_t one = root_of(runs, above), other = root_of(runs, below);

            runs[MAX(one, other)].component = MIN(one, other);
            joins += one != other;
        }
        above += upper.right < lower.right;
        below += upper.right >= lower.right;
    }
    return joins;
}

static void number(struct components *components)
{
    struct pixel_run *runs = components->runs;
    uint32_t count = 0;

    for (long y = 0; y < components->height; y++) {
        for (uint32_t i = components->row_starts[y]; i < components->row_starts[y + 1]; i++) {
            struct pixel_run *run = &runs[i];

            if (run->component == i) {
                components->list[count].box = (struct box){run->left, y, run->right, y + 1};
                run->component = count++;
            } else {
                run->component = runs[run->component].component;
            }

            struct component *component = &components->list[run->component];
            component->box.left = MIN(component->box.left, run->left);
            component->box.right = MAX(component->box.right, run->right);
            component->box.bottom = y + 1;
            component->area += (size_t)(run->right - run->left);
            component->runs++;
        }
    }
}

bool components_find(struct components *components, const struct bitmap *bitmap,
                     enum connectivity connectivity)
{
    const size_t run_count = count_runs(bitmap);

    *components = (struct components){.count = run_count, .height = bitmap->height};
    if (run_count >= UINT32_MAX)
        return false;

    struct pixel_run *runs = components->runs = calloc(run_count + 1, sizeof *runs);
    uint32_t *starts = components->row_starts = calloc((size_t)bitmap->height + 1, sizeof *starts);
    if (runs == NULL || starts == NULL)
        return false;
    advise_huge_pages(runs, run_count * sizeof *runs);
    for (long y = 0; y < bitmap->height; y++) {
        starts[y + 1] = list_runs(bitmap_row(bitmap, y), bitmap->row_words, runs, starts[y]);
        if (y > 0)
            components->count -=
                join_rows(runs, starts + y - 1, connectivity == BY_SIDES_AND_CORNERS);
    }
    components->list = calloc(components->count + 1, sizeof *components->list);
    if (components->list != NULL)
        number(components);
    return components->list != NULL;
}

void components_free(struct components *components)
{
    free(components->list);
    free(components->runs);
    free(components->row_starts);
    *components = (struct components){0};
}

/* The first run of the pixel's row that does not end before it. */
static uint32_t run_from(const struct components *components, struct pixel pixel)
{
    uint32_t low = components->row_starts[pixel.y], high = components->row_starts[pixel.y + 1];

    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;

        if (components->runs[middle].right <= pixel.x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

size_t components_at(const struct components *components, struct pixel pixel)
{
    if (pixel.y < 0 || pixel.y >= components->height)
        return COMPONENT_NONE;

    const uint32_t i = run_from(components, pixel);
    return i < components->row_starts[pixel.y + 1] && components->runs[i].left <= pixel.x
               ? components->runs[i].component
               : COMPONENT_NONE;
}

size_t components_largest(const struct components *components)
{
    size_t largest = COMPONENT_NONE;

    for (size_t i = 0; i < components->count; i++)
        if (i == 0 || components->list[i].area > components->list[largest].area)
            largest = i;
    return largest;
}

struct pixel components_first(const struct components *components, size_t index)
{
    const struct box box = components->list[index].box;
    uint32_t i = run_from(components, (struct pixel){box.left, box.top});

    while (components->runs[i].component != index)
        i++;
    return (struct pixel){components->runs[i].left, box.top};
}

struct pixel components_nearest(const struct components *components, size_t index,
                                struct pixel pixel)
{
    const struct box box = components->list[index].box;
    struct pixel nearest = pixel;
    long least = -1;

    for (long y = box.top; y < box.bottom; y++) {
        const uint32_t end = components->row_starts[y + 1];

        for (uint32_t i = run_from(components, (struct pixel){box.left, y});
             i < end && components->runs[i].left < box.right; i++) {
            const struct pixel_run run = components->runs[i];
            const struct pixel near = {MAX(run.left, MIN(pixel.x, run.right - 1)), y};
            const long distance = pixel_distance_squared(near, pixel);

            if (run.component == index && (least < 0 || distance < least)) {
                least = distance;
                nearest = near;
            }
        }
    }
    return nearest;
}

bool components_enter(const struct components *components, size_t index, struct box box)
{
    for (long y = MAX(box.top, 0); y < MIN(box.bottom, components->height); y++)
        for (uint32_t i = run_from(components, (struct pixel){box.left, y});
             i < components->row_starts[y + 1] && components->runs[i].left < box.right; i++)
            if (components->runs[i].component == index)
                return true;
    return false;
}

void components_keep_chosen(const struct components *components, struct bitmap *bitmap)
{
    size_t first = 0;

    while (first < components->count && components->list[first].is_chosen)
        first++;
    if (first == components->count)
        return;
    for (long y = components->list[first].box.top; y < components->height; y++) {
        for (uint32_t i = components->row_starts[y]; i < components->row_starts[y + 1]; i++) {
            const struct pixel_run run = components->runs[i];

            if (!components->list[run.component].is_chosen)
                bitmap_fill(bitmap, (struct box){run.left, y, run.right, y + 1}, false);
        }
    }
}
