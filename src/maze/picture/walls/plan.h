#ifndef MAZE_PICTURE_WALLS_PLAN_H
#define MAZE_PICTURE_WALLS_PLAN_H

#include "maze/picture/colors/blobs.h"
#include "maze/picture/walls/widths.h"

/* The floor plan of a picture, once it is settled which pixels are wall: where the maze is, where
 * its border is open, and which marks lie in it. All is in the picture's own coordinates. */

enum { MAZE_GATES_MAX = 8 };

/* A gap in the border. */
struct maze_gate {
    struct box box;
    struct pixel first, middle; /* Pixels of floor in it. */
    size_t region;              /* Of the floor. */
    uint32_t sign;              /* The colour of a blob at it, or MAZE_NO_COLOR. */
};

struct maze_floor_mark {
    struct maze_blob blob;
    size_t region;
};

struct maze_floor_plan {
    struct maze_widths widths;
    struct box box;
    struct bitmap walls;  /* The maze's own, without captions, frames and specks. */
    struct bitmap inside; /* Its walls and its floor. */
    struct bitmap floor;
    bool is_soft; /* As its source says. */
    bool has_border;
    bool has_margin; /* Its border is so thick all round that it may be the paper. */
    bool has_frame;  /* Its outermost wall may be only a frame round a maze. */

    struct maze_gate gates[MAZE_GATES_MAX]; /* In reading order. */
    size_t gate_count;                      /* 0 if there are too many. */
    struct maze_floor_mark marks[MAZE_BLOBS_MAX];
    size_t mark_count;
    struct pixel centre; /* With one gate, the floor behind it that is nearest the centre. */

    /* How like a maze it is. */
    double coverage;    /* The share of the picture's drawing that lies in its box. */
    double floor_share; /* Of the largest region of floor. */
    double wall_share;  /* Of the two largest pieces of wall. */
    size_t pieces;      /* Of wall. */
};

/* What a plan is made from. */
struct maze_floor_source {
    const struct bitmap *walls;
    const struct maze_blobs *blobs;
    unsigned frames;  /* To skip, from the outermost in. */
    struct box field; /* If not empty, all of this is the maze, whatever its walls enclose. */
    bool is_soft;     /* Its edges were blended, so hairlines through its walls may be faults. */
};

/* False if memory runs out. Free it whatever the result. */
bool maze_make_floor_plan(struct maze_floor_plan *plan, const struct maze_floor_source *source);
void maze_floor_plan_free(struct maze_floor_plan *plan);

/* The nearest gate, or NULL if it has none within `reach` of `box`. */
const struct maze_gate *maze_gate_near(const struct maze_floor_plan *plan, struct box box,
                                       long reach);

bool maze_is_mark_sized(const struct maze_floor_plan *plan, const struct maze_blob *blob);

enum { MAZE_CORRIDORS_MIN = 4 };

/* It is little more than one room, as when the paper round a maze is taken for its wall. */
static inline bool maze_has_few_walls(const struct maze_floor_plan *plan)
{
    return plan->is_soft && box_extent(plan->box) < MAZE_CORRIDORS_MIN * plan->widths.corridor;
}

/* No gap is wider than this and still a gate. */
static inline long maze_gate_width_max(const struct maze_floor_plan *plan)
{
    return plan->widths.corridor * 5 / 2;
}

#endif
