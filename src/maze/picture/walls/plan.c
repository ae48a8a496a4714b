#include "maze/picture/walls/plan.h"

#include "draw/bitmap/components.h"
#include "maze/picture/walls/outline.h"

enum {
    MINOR_RATIO = 10,   /* A region this many times smaller than the largest is a nook. */
    CRACK_RATIO = 5,    /* A gap this many times narrower than a corridor is a crack. */
    MARK_CORRIDORS = 3, /* The most that a mark spans. */
    SIGN_CORRIDORS = 3, /* The farthest that a sign stands from its gate. */
    MOUTHS_MAX = 64,
};

static size_t largest_area(const struct components *regions)
{
    return regions->count > 0 ? regions->list[components_largest(regions)].area : 0;
}

/* Closes hairlines, unless much of the floor is reached only through them. */
static bool seal_cracks(struct maze_floor_plan *plan, struct components *regions)
{
    const long crack = MIN(plan->widths.corridor / CRACK_RATIO, MAX(2, plan->widths.wall / 2));
    struct bitmap sealed = {0};
    struct components sealed_regions = {0};
    const bool ok = crack == 0 ||
                    (bitmap_copy(&sealed, &plan->floor) && bitmap_remove_thin(&sealed, crack + 1) &&
                     components_find(&sealed_regions, &sealed, BY_SIDES));

    if (ok && largest_area(&sealed_regions) * 10 > largest_area(regions) * 9) {
        bitmap_free(&plan->floor);
        components_free(regions);
        plan->floor = sealed;
        *regions = sealed_regions;
        return true;
    }
    bitmap_free(&sealed);
    components_free(&sealed_regions);
    return ok;
}

/* The pixels of the inside that lie next to the outside, or to the picture's edge. */
static bool find_rim(struct bitmap *rim, const struct bitmap *inside)
{
    const struct box whole = bitmap_box(inside);
    struct bitmap outside;

    if (!bitmap_crop(&outside, inside, box_grown(whole, 1)))
        return false;
    bitmap_invert(&outside);
    bitmap_dilate(&outside, 1);

    const bool ok =
        bitmap_crop(rim, &outside, (struct box){1, 1, whole.right + 1, whole.bottom + 1});
    if (ok)
        bitmap_intersect(rim, inside);
    bitmap_free(&outside);
    return ok;
}

/* A speck or the tip of an arrow may cut a gate in two. */
static bool widen_gate(const struct maze_floor_plan *plan, struct maze_gate *gates, size_t count,
                       struct box mouth)
{
    for (struct maze_gate *gate = gates; gate < gates + count; gate++) {
        const struct box both = box_union(gate->box, mouth);

        if (box_extent(both) <= plan->widths.corridor * 5 / 4) {
            gate->box = both;
            if (bitmap_has(&plan->floor, box_centre(both)))
                gate->middle = box_centre(both);
            return true;
        }
    }
    return false;
}

/* Behind a slanted hairline, floor touches the outside by a corner. */
static bool is_walled_off(const struct maze_floor_plan *plan, const struct component *mouth)
{
    const struct pixel at = box_centre(mouth->box);

    return mouth->area == 1 && bitmap_has(&plan->inside, (struct pixel){at.x - 1, at.y}) &&
           bitmap_has(&plan->inside, (struct pixel){at.x + 1, at.y}) &&
           bitmap_has(&plan->inside, (struct pixel){at.x, at.y - 1}) &&
           bitmap_has(&plan->inside, (struct pixel){at.x, at.y + 1});
}

/* A mouth is floor on the rim. It is a gate if it leads far in, and is no mere crack. */
static void list_gates(struct maze_floor_plan *plan, const struct components *mouths,
                       struct components *regions, size_t rim_length)
{
    const size_t largest = largest_area(regions);
    const bool is_ragged = bitmap_count(&plan->inside) < box_area(plan->box);
    struct maze_gate gates[MOUTHS_MAX];
    size_t count = 0, open_length = 0;
    long widest = 0;

    for (size_t i = 0; i < mouths->count; i++) {
        if (is_walled_off(plan, &mouths->list[i]))
            continue;

        const struct box box = mouths->list[i].box;
        const struct pixel middle = components_nearest(mouths, i, box_centre(box));
        const size_t region = components_at(regions, middle);
        const size_t area = regions->list[region].area;
        const bool is_shallow = area * 2 < mouths->list[i].area * (size_t)plan->widths.corridor;

        if (area * MINOR_RATIO < largest && (mouths->count > 2 || is_shallow)) {
            regions->list[region].is_chosen &= !is_shallow && !is_ragged;
            continue;
        }
        open_length += mouths->list[i].area;
        widest = MAX(widest, box_extent(box));
        if (count < MOUTHS_MAX && !widen_gate(plan, gates, count, box))
            gates[count++] =
                (struct maze_gate){box, components_first(mouths, i), middle, region, MAZE_NO_COLOR};
    }
    plan->has_border = open_length * 3 <= rim_length;
    for (size_t i = 0; i < count && plan->has_border; i++) {
        if (box_extent(gates[i].box) * 3 < MIN(widest, plan->widths.corridor))
            continue;
        if (plan->gate_count == MAZE_GATES_MAX) {
            plan->gate_count = 0;
            return;
        }
        plan->gates[plan->gate_count++] = gates[i];
    }
}

static bool find_gates(struct maze_floor_plan *plan, struct components *regions)
{
    struct bitmap rim = {0};
    struct components mouths = {0};
    bool ok = find_rim(&rim, &plan->inside);

    if (ok) {
        const size_t rim_length = bitmap_count(&rim);

        bitmap_intersect(&rim, &plan->floor);
        ok = components_find(&mouths, &rim, BY_SIDES);
        if (ok)
            list_gates(plan, &mouths, regions, rim_length);
    }
    components_free(&mouths);
    bitmap_free(&rim);
    return ok;
}

const struct maze_gate *maze_gate_near(const struct maze_floor_plan *plan, struct box box,
                                       long reach)
{
    const struct maze_gate *nearest = NULL;

    for (const struct maze_gate *gate = plan->gates; gate < plan->gates + plan->gate_count;
         gate++) {
        if (box_gap(gate->box, box) <= reach) {
            nearest = gate;
            reach = box_gap(gate->box, box) - 1;
        }
    }
    return nearest;
}

bool maze_is_mark_sized(const struct maze_floor_plan *plan, const struct maze_blob *blob)
{
    const long corridor = plan->widths.corridor, extent = box_extent(blob->box);

    return extent * CRACK_RATIO >= corridor && extent <= corridor * MARK_CORRIDORS + 1 &&
           blob->area * 6 >= MIN(box_area(blob->box), (size_t)(corridor * corridor));
}

/* A mark may be a little picture in several colours, and compression leaves crumbs of others. */
static bool is_dwarfed(const struct maze_floor_plan *plan, const struct maze_blobs *blobs,
                       const struct maze_blob *blob)
{
    size_t far_larger = 0;

    for (const struct maze_blob *other = blobs->list; other < blobs->list + blobs->count; other++) {
        if (other->area <= blob->area || !maze_is_mark_sized(plan, other))
            continue;
        if (box_gap(other->box, blob->box) < 0)
            return true;
        far_larger += other->area > 3 * blob->area && bitmap_has(&plan->floor, other->middle);
    }
    return far_larger >= 2;
}

/* Where two gates are joined, a blob in some nook is part of an illustration. */
static void place_blobs(struct maze_floor_plan *plan, const struct maze_blobs *blobs,
                        struct components *regions)
{
    const size_t joined = plan->gate_count == 2 && plan->gates[0].region == plan->gates[1].region
                              ? plan->gates[0].region
                              : COMPONENT_NONE;

    for (const struct maze_blob *blob = blobs->list; blob < blobs->list + blobs->count; blob++) {
        const size_t region = components_at(regions, blob->middle);
        const long reach = region == COMPONENT_NONE ? SIGN_CORRIDORS * plan->widths.corridor
                                                    : plan->widths.corridor;
        const struct maze_gate *gate = maze_gate_near(plan, blob->box, reach);
        const bool is_mark = region != COMPONENT_NONE && maze_is_mark_sized(plan, blob) &&
                             (blob->kind != MAZE_BLOB_FIGURE ||
                              regions->list[region].area * MINOR_RATIO >= largest_area(regions));

        if (gate != NULL && (is_mark || !bitmap_has(&plan->inside, blob->middle)))
            plan->gates[gate - plan->gates].sign = blob->color;
        if (is_mark && !is_dwarfed(plan, blobs, blob) &&
            (joined == COMPONENT_NONE ||
             regions->list[region].area * MINOR_RATIO >= regions->list[joined].area)) {
            plan->marks[plan->mark_count++] = (struct maze_floor_mark){*blob, region};
            regions->list[region].is_chosen = true;
        }
    }
}

static bool examine_floor(struct maze_floor_plan *plan, const struct maze_floor_source *source,
                          struct components *regions)
{
    const size_t room = (size_t)(plan->widths.corridor * plan->widths.corridor),
                 largest = largest_area(regions);
    size_t area = 0;

    for (size_t i = 0; i < regions->count; i++)
        regions->list[i].is_chosen =
            regions->list[i].area * 4 >= MIN(plan->is_soft ? 6 * room : room, largest / 2);
    if (!find_gates(plan, regions))
        return false;
    place_blobs(plan, source->blobs, regions);
    for (size_t i = 0; i < regions->count; i++)
        area += regions->list[i].area;
    plan->floor_share = area > 0 ? (double)largest_area(regions) / (double)area : 0;
    plan->has_margin =
        area > 0 &&
        box_contains(plan->box, box_grown(regions->list[components_largest(regions)].box,
                                          2 * plan->widths.wall + 1));
    if (plan->gate_count == 1)
        plan->centre = components_nearest(regions, plan->gates[0].region, box_centre(plan->box));

    /* Slivers along the border and the notches in a ragged one are outside too. */
    if (plan->has_border)
        components_keep_chosen(regions, &plan->floor);
    return true;
}

bool maze_make_floor_plan(struct maze_floor_plan *plan, const struct maze_floor_source *source)
{
    struct components regions = {0};

    *plan = (struct maze_floor_plan){.is_soft = source->is_soft};

    const bool ok =
        maze_find_outline(plan, source) && components_find(&regions, &plan->floor, BY_SIDES) &&
        (!source->is_soft || seal_cracks(plan, &regions)) && examine_floor(plan, source, &regions);
    components_free(&regions);
    return ok;
}

void maze_floor_plan_free(struct maze_floor_plan *plan)
{
    bitmap_free(&plan->walls);
    bitmap_free(&plan->inside);
    bitmap_free(&plan->floor);
}
