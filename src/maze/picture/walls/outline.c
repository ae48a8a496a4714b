#include "maze/picture/walls/outline.h"

#include "draw/bitmap/components.h"

enum {
    LARGE_RATIO = 4, /* A piece of wall that spans this part of the chief one is no letter. */
    CHIEF_RATIO_MAX = 12,
    GROWTH_ROUNDS_MAX = 16,
};

/* The piece with the longest outline among those that lie strictly within `bounds`. */
static size_t chief_piece(const struct components *pieces, struct box bounds)
{
    size_t chief = COMPONENT_NONE;

    for (size_t i = 0; i < pieces->count; i++)
        if (box_contains(box_grown(bounds, -1), pieces->list[i].box) &&
            (chief == COMPONENT_NONE || pieces->list[i].runs > pieces->list[chief].runs))
            chief = i;
    return chief;
}

/* Two openings cut a maze in two. If the way between them is straight, the halves only adjoin. */
static bool belongs_to(struct box box, struct box piece, long corridor)
{
    const struct box near = box_grown(box, corridor / 2);
    const long gap = box_gap(box, piece);

    if (gap < 0 || gap > corridor * 3 / 2)
        return gap < 0;
    if (piece.top >= box.bottom || piece.bottom <= box.top)
        return piece.left >= near.left && piece.right <= near.right;
    return piece.top >= near.top && piece.bottom <= near.bottom;
}

/* It is far more solid than the walls, and no mere straight line. */
static bool is_illustration(const struct component *piece, const struct component *chief)
{
    const double thickness =
        (double)piece->area / (double)MAX(piece->runs, (size_t)box_width(piece->box));

    return piece->runs * LARGE_RATIO < chief->runs &&
           thickness > 2.0 * (double)chief->area / chief->runs;
}

/* Chooses the large pieces that hang together with the chief one, and returns their box. */
static struct box choose_large_pieces(struct components *pieces, size_t chief, struct box bounds,
                                      long corridor)
{
    struct box box = pieces->list[chief].box;
    const long extent = box_extent(box);
    bool has_grown = true;

    for (size_t i = 0; i < pieces->count; i++)
        pieces->list[i].is_chosen = i == chief;
    for (unsigned round = 0; has_grown && round < GROWTH_ROUNDS_MAX; round++) {
        has_grown = false;
        for (struct component *piece = pieces->list; piece < pieces->list + pieces->count;
             piece++) {
            const long span = box_extent(piece->box);
            const bool is_large = box_gap(box, piece->box) < 0
                                      ? span * LARGE_RATIO >= extent || span > 3 * corridor
                                      : span * 2 >= extent;

            if (!piece->is_chosen && is_large && !is_illustration(piece, &pieces->list[chief]) &&
                belongs_to(box, piece->box, corridor) &&
                box_contains(box_grown(bounds, -1), piece->box)) {
                piece->is_chosen = has_grown = true;
                box = box_union(box, piece->box);
            }
        }
    }
    return box;
}

/* Whether one piece spans the box, and keeps clear of a large drawing within it. */
static bool is_framed(const struct components *pieces, struct box box)
{
    const size_t inner = chief_piece(pieces, box);

    if (inner == COMPONENT_NONE ||
        box_extent(pieces->list[inner].box) * LARGE_RATIO * 2 < box_extent(box))
        return false;
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->list[i].is_chosen && box_contains(pieces->list[i].box, box))
            return !components_enter(pieces, i, pieces->list[inner].box);
    return false;
}

/* The shape that feels for the outline: a square with its corners cut off. */
struct probe {
    long side, bevel;
};

static void smear_probe(struct bitmap *bitmap, struct probe probe, long sign)
{
    bitmap_smear(bitmap, (struct pixel){sign, 0}, probe.side);
    bitmap_smear(bitmap, (struct pixel){0, sign}, probe.side);
    bitmap_smear(bitmap, (struct pixel){sign, sign}, probe.bevel);
    bitmap_smear(bitmap, (struct pixel){-sign, sign}, probe.bevel);
}

/* Turns walls with room all round them into all that the probe cannot reach from out there. */
static bool close_against(struct bitmap *bitmap, struct probe probe)
{
    struct components places;

    smear_probe(bitmap, probe, -1);
    bitmap_invert(bitmap);

    const bool ok = components_find(&places, bitmap, BY_SIDES);
    if (ok) {
        places.list[0].is_chosen = true;
        components_keep_chosen(&places, bitmap);
        smear_probe(bitmap, probe, 1);
        bitmap_invert(bitmap);
    }
    components_free(&places);
    return ok;
}

/* The outside is what a probe that is wider than any gate can reach. A square does not dip into
 * the gates of an upright border, and an octagon hardly into those of a slanted or round one. */
static bool find_inside(struct maze_floor_plan *plan, const struct bitmap *border)
{
    const long narrower_side = MIN(box_width(plan->box), box_height(plan->box));
    const long width = MIN(maze_gate_width_max(plan), narrower_side), bevel = width * 3 / 10;
    const struct box padded = box_grown(plan->box, width + 2);
    const struct box whole = {-padded.left, -padded.top, border->width - padded.left,
                              border->height - padded.top};
    struct bitmap square, octagon = {0};
    bool ok = bitmap_crop(&square, border, padded) &&
              (bevel == 0 || (bitmap_copy(&octagon, &square) &&
                              close_against(&octagon, (struct probe){width - 2 * bevel, bevel}))) &&
              close_against(&square, (struct probe){width, 0});

    if (ok && bevel > 0)
        bitmap_add(&square, &octagon);
    ok = ok && bitmap_crop(&plan->inside, &square, whole);
    bitmap_free(&square);
    bitmap_free(&octagon);
    return ok;
}

static bool is_flush_with(struct box box, struct box piece, long wall)
{
    return box_contains(box_grown(box, wall / 2), piece) &&
           !box_contains(box_grown(box, -MAX(1, wall / 2)), piece);
}

static bool is_speck(const struct maze_floor_plan *plan, const struct component *piece)
{
    return box_extent(piece->box) * 4 < plan->widths.corridor * 3;
}

/* Letters count for little of the drawing, and a plain frame for nothing. */
static void measure_pieces(struct maze_floor_plan *plan, const struct components *pieces)
{
    size_t elsewhere = 0, in_box = 0, chosen = 0, largest = 0, second = 0;

    for (const struct component *piece = pieces->list; piece < pieces->list + pieces->count;
         piece++) {
        if (box_contains(plan->box, piece->box))
            in_box += piece->runs;
        else if (!box_contains(piece->box, plan->box))
            elsewhere += box_extent(piece->box) * LARGE_RATIO >= box_extent(plan->box)
                             ? piece->runs
                             : piece->runs / LARGE_RATIO;
        else
            elsewhere += piece->runs - MIN(piece->runs, 2 * (size_t)box_height(piece->box));
        if (piece->is_chosen) {
            plan->pieces++;
            chosen += piece->runs;
            second = MAX(second, MIN(largest, piece->runs));
            largest = MAX(largest, piece->runs);
        }
    }
    plan->coverage = elsewhere > 0 ? (double)in_box / (double)(in_box + elsewhere) : 1;
    plan->wall_share = chosen > 0 ? (double)(largest + second) / (double)chosen : 0;
}

static bool trace_border(struct maze_floor_plan *plan, struct components *pieces,
                         const struct maze_floor_source *source)
{
    struct bitmap border;

    plan->box = box_grown(bitmap_box(source->walls), 1);
    for (unsigned frame = 0; frame <= source->frames; frame++) {
        const size_t chief = chief_piece(pieces, plan->box);
        const struct box part = box_grown(pieces->list[chief].box, 1);

        /* Lettering has a scale of its own, so only the chief piece is measured, if it is much. */
        plan->widths = maze_measure_widths(
            source->walls,
            box_area(part) * CHIEF_RATIO_MAX >= box_area(plan->box) ? part : plan->box);
        plan->box = choose_large_pieces(pieces, chief, plan->box, plan->widths.corridor);
    }
    plan->has_frame = is_framed(pieces, plan->box);
    for (struct component *piece = pieces->list; piece < pieces->list + pieces->count; piece++) {
        if (!piece->is_chosen && is_flush_with(plan->box, piece->box, plan->widths.wall))
            piece->is_chosen = box_contains(plan->box, piece->box);
    }

    bool ok = bitmap_copy(&border, source->walls);
    if (ok) {
        components_keep_chosen(pieces, &border);
        ok = find_inside(plan, &border);
    }
    bitmap_free(&border);
    return ok;
}

static bool take_field(struct maze_floor_plan *plan, const struct bitmap *walls, struct box field)
{
    plan->box = box_width(field) > 0 ? field : bitmap_box(walls);
    plan->widths = maze_measure_widths(walls, plan->box);
    if (!bitmap_init(&plan->inside, walls->width, walls->height))
        return false;
    bitmap_fill(&plan->inside, plan->box, true);
    return true;
}

bool maze_find_outline(struct maze_floor_plan *plan, const struct maze_floor_source *source)
{
    struct components pieces;
    const bool ok = components_find(&pieces, source->walls, BY_SIDES_AND_CORNERS) &&
                    (box_width(source->field) > 0 || pieces.count == 0
                         ? take_field(plan, source->walls, source->field)
                         : trace_border(plan, &pieces, source)) &&
                    bitmap_copy(&plan->walls, source->walls) &&
                    bitmap_copy(&plan->floor, &plan->inside);

    if (ok) {
        for (struct component *piece = pieces.list; piece < pieces.list + pieces.count; piece++)
            piece->is_chosen = box_contains(plan->box, piece->box) ||
                               (box_width(source->field) > 0 && box_gap(plan->box, piece->box) < 0);
        components_keep_chosen(&pieces, &plan->walls);
        bitmap_subtract(&plan->floor, &plan->walls);
        for (struct component *piece = pieces.list; piece < pieces.list + pieces.count; piece++)
            piece->is_chosen &= !is_speck(plan, piece);
        components_keep_chosen(&pieces, &plan->walls);
        measure_pieces(plan, &pieces);
    }
    components_free(&pieces);
    return ok;
}
