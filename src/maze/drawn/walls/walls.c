#include "maze/drawn/walls/walls.h"

#include <stdlib.h>

#include "maze/drawn/walls/evidence.h"
#include "maze/ends/ends.h"
#include "maze/ends/given.h"
#include "maze/ends/marks.h"
#include "maze/ends/stated.h"

enum {
    CLEAR_LEAD = 4,          /* In the weights of the evidence. Any less is worth a warning. */
    MARK_SQUARES = 4,        /* That a maze of one or two symbols may have besides. */
    QUICK_SQUARES = 1 << 14, /* So many are searched in no time. */
    EDGE_PARTS = 6,          /* A second kind of wall makes at least one such part of the border. */
};

struct ranking {
    struct maze_wall_candidate candidates[MAZE_CANDIDATES_MAX];
    size_t count;
    const struct maze_wall_candidate *first, *second; /* The second may be NULL. */
    double lead;
};

static bool take_wall(struct maze_drawing *drawing, struct span name)
{
    const int symbol = maze_symbol_named(&drawing->sheet, name);

    if (symbol == MAZE_NO_SYMBOL)
        return false;
    drawing->roles[symbol] = MAZE_IS_WALL;
    return drawing->counts[symbol] > 0;
}

bool maze_take_given_walls(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    bool is_present = drawing->sheet.cut.numeric;

    for (size_t i = 0; i < hints->wall_count; i++) {
        struct span rest = span_of(hints->walls[i]);
        struct maze_glyph glyph;

        if (drawing->layout == MAZE_FIELDS)
            is_present |= take_wall(drawing, rest);
        else
            while (maze_next_glyph(&rest, &glyph))
                is_present |= take_wall(drawing, glyph.text);
    }
    if (!is_present && hints->walls[0][0] != '\0')
        maze_doubt(maze, "'%s' is not in the maze (--walls)", hints->walls[0]);
    return drawing->roles[' '] != MAZE_IS_WALL || !maze_is_thin(drawing) ||
           error_set(err, "--walls: a space cannot be a thin wall");
}

static void rank(struct ranking *ranking)
{
    ranking->first = ranking->candidates;
    ranking->second = NULL;
    for (size_t i = 1; i < ranking->count; i++) {
        const struct maze_wall_candidate *candidate = &ranking->candidates[i];
        const double weight = maze_weigh_candidate(candidate);

        if (weight > maze_weigh_candidate(ranking->first)) {
            ranking->second = ranking->first;
            ranking->first = candidate;
        } else if (ranking->second == NULL || weight > maze_weigh_candidate(ranking->second)) {
            ranking->second = candidate;
        }
    }
    if (ranking->second != NULL)
        ranking->lead =
            maze_weigh_candidate(ranking->first) - maze_weigh_candidate(ranking->second);
}

/* Floor may make a small border, or one with gaps, by chance. */
static bool looks_inside_out(const struct ranking *ranking)
{
    return (ranking->first->size < 1 || ranking->first->gaps > 0) &&
           ranking->second->looks >= MAZE_LOOKS_HEAVY &&
           ranking->second->looks >= ranking->first->looks + MAZE_LOOKS_HEAVY;
}

/* The usual maze is told without a search, which would take longer than solving it. */
static bool needs_search(const struct ranking *ranking, size_t squares,
                         const struct maze_hints *hints)
{
    const struct maze_wall_candidate *first = ranking->first;
    const bool has_ends = hints->start != NULL || hints->goal_count > 0 ||
                          (hints->stated != NULL && hints->stated->count > 0);

    if (ranking->second == NULL)
        return false;
    return ranking->lead < maze_weight_of_search() || looks_inside_out(ranking) ||
           (first->looks < MAZE_LOOKS_SOLID &&
            (first->has_posts
                 ? first->gaps > MAZE_DOORS || squares <= QUICK_SQUARES
                 : has_ends || first->looks <= 0 || first->gaps > 0 || squares <= QUICK_SQUARES));
}

static bool is_close(const struct ranking *ranking)
{
    const struct maze_wall_candidate *first = ranking->first, *second = ranking->second;

    if (second == NULL)
        return first->looks < 0 && first->sides < 4;
    if (!first->is_searched || first->looks >= second->looks + MAZE_LOOKS_SOLID)
        return false;
    if (ranking->lead < CLEAR_LEAD || looks_inside_out(ranking) ||
        (second->is_joined && second->ends >= MAZE_FROM_MARK && !first->is_joined))
        return true;
    /* The loser makes a closed border, and is no more than a wall's share of what that encloses. */
    if (first->sides < 4 && second->sides == 4 && second->gaps == 0 && second->share_within * 3 < 2)
        return true;
    /* It won by its shape alone, which proves little without a border. */
    return (first->sides < 4 || first->size < 1) && first->looks <= second->looks &&
           first->frees_given_ends == second->frees_given_ends;
}

static void doubt_choice(struct maze *maze, const struct ranking *ranking)
{
    const struct maze_wall_candidate *first = ranking->first, *second = ranking->second;
    const struct span *names = maze->drawing->sheet.names;

    if (second != NULL && second->steps != first->steps &&
        (second->steps != MAZE_NO_STEPS || second->ends != MAZE_FROM_CORNER))
        maze_doubt(maze, "took '%.*s' for the wall, but with '%.*s' %s (--walls)",
                   SPAN_ARGS(names[first->symbol]), SPAN_ARGS(names[second->symbol]),
                   maze_length_phrase(second->steps).text);
    else
        maze_doubt(maze, "took '%.*s' for the wall (--walls)", SPAN_ARGS(names[first->symbol]));
}

/* Further symbols are walls if they make up some of the border, or may be if they look it. */
static void add_other_walls(struct maze_drawing *drawing, const struct maze_wall_candidate *wall)
{
    size_t on_edge[MAZE_SYMBOLS];
    const size_t edge = maze_count_ring(drawing, 0, on_edge);
    unsigned floor = ' ';

    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze_goes_with(drawing, wall->symbol, symbol))
            drawing->roles[symbol] = MAZE_IS_WALL;
        else if (drawing->counts[symbol] > drawing->counts[floor] &&
                 (maze_symbol_looks(drawing, symbol) < MAZE_LOOKS_HEAVY ||
                  drawing->has_cost[symbol]))
            floor = symbol;
    }
    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
        if (drawing->counts[symbol] == 0 || drawing->roles[symbol] == MAZE_IS_WALL ||
            drawing->has_cost[symbol] || maze_may_be_mark(drawing, symbol))
            continue;

        const int looks = maze_symbol_looks(drawing, symbol);
        const bool is_last_floor =
            drawing->counts[floor] <= 2 && (looks < MAZE_LOOKS_SOLID || wall->looks < looks);
        const bool borders = on_edge[symbol] * EDGE_PARTS >= edge && symbol != floor &&
                             looks > MAZE_LOOKS_EMPTY && on_edge[floor] * EDGE_PARTS < edge;
        if (!is_last_floor && (borders || looks == MAZE_LOOKS_SOLID ||
                               (looks >= MAZE_LOOKS_HEAVY && drawing->counts[symbol] > 2)))
            drawing->roles[symbol] = MAZE_IS_WALL_OR_TRAIL;
    }
}

/* Random letters and numbers have no heavy symbol that is an eighth of them, and no three symbols
 * that are three fifths. */
static bool is_plain_enough(const struct maze_drawing *drawing, const struct ranking *ranking)
{
    size_t written = 0, common = 0;

    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++)
        written += drawing->counts[symbol];
    for (size_t i = 0; i < ranking->count; i++) {
        const struct maze_wall_candidate *candidate = &ranking->candidates[i];

        if (candidate->looks >= MAZE_LOOKS_HEAVY && candidate->squares * 8 >= written)
            return true;
        common += candidate->squares;
    }
    return common * 5 >= written * 3 || written <= common + MARK_SQUARES;
}

/* The one symbol that all is made of, but for the marks and perhaps a path of ours, which would
 * cover under a quarter as much; or NULL. */
static const struct maze_wall_candidate *bare_floor(const struct maze_drawing *drawing,
                                                    const struct ranking *ranking)
{
    const struct maze_wall_candidate *floor =
        &ranking->candidates[ranking->count == 2 &&
                             maze_is_path_mark(drawing, ranking->candidates[0].symbol)];
    const size_t path = floor->symbol == 'o' ? 0 : drawing->counts['o'];

    if (drawing->counts[' '] > 0 || floor->looks >= MAZE_LOOKS_HEAVY || floor->has_posts ||
        ranking->count > 1U + (path > 1) ||
        floor->squares + path + MARK_SQUARES < drawing->area.rows * drawing->area.cols)
        return NULL;
    return floor->looks == MAZE_LOOKS_EMPTY || path == 0 ||
                   (floor->looks < 0 && floor->sides < 4) || path * 4 < floor->squares
               ? floor
               : NULL;
}

/* Among kinds of ground, a wall must look like one, stand as posts, or make a border and less than
 * half of what that encloses. */
static void keep_plain_walls(struct ranking *ranking)
{
    size_t kept = 0;

    for (size_t i = 0; i < ranking->count; i++) {
        const struct maze_wall_candidate candidate = ranking->candidates[i];

        if (candidate.looks >= MAZE_LOOKS_HEAVY ||
            (candidate.sides == 4 && candidate.looks >= 0 && candidate.share_within * 2 < 1) ||
            candidate.has_posts)
            ranking->candidates[kept++] = candidate;
    }
    ranking->count = kept;
}

/* A symbol that only frames the maze says nothing of the two within, if neither looks like wall or
 * floor, and each has a quarter as many squares as the frame. */
static bool drop_frame(struct maze_drawing *drawing, struct ranking *ranking)
{
    const struct maze_wall_candidate *last = &ranking->candidates[MAZE_CANDIDATES_MAX - 1];

    if (ranking->count < MAZE_CANDIDATES_MAX || ranking->first->sides < 4 ||
        ranking->first->squares > 2 * (drawing->area.rows + drawing->area.cols - 2))
        return false;
    for (const struct maze_wall_candidate *other = ranking->candidates; other <= last; other++)
        if (other != ranking->first &&
            (abs(other->looks) >= MAZE_LOOKS_HEAVY || other->squares * 4 < ranking->first->squares))
            return false;
    drawing->roles[ranking->first->symbol] = MAZE_IS_WALL;
    ranking->candidates[ranking->first - ranking->candidates] = *last;
    ranking->count--;
    return true;
}

bool maze_choose_walls(struct maze *maze, const struct maze_hints *hints, struct error *err)
{
    struct maze_drawing *drawing = maze->drawing;
    struct ranking ranking = {.count = 0};

    ranking.count = maze_list_candidates(drawing, ranking.candidates);
    if (hints->cost_count > 0) {
        keep_plain_walls(&ranking);
        if (ranking.count == 0)
            return true;
    } else if (!is_plain_enough(drawing, &ranking)) {
        return error_set(err, "no maze: no symbol stands out as the wall; --walls names it, and "
                              "--cost reads terrain");
    }

    const struct maze_wall_candidate *floor =
        ranking.count > 0 ? bare_floor(drawing, &ranking) : NULL;
    if (ranking.count == 0 || floor != NULL) {
        if (floor == NULL || floor->looks > MAZE_LOOKS_LIGHT)
            maze_doubt(maze, "found no walls (--walls)");
        return true;
    }
    rank(&ranking);
    if (drop_frame(drawing, &ranking))
        rank(&ranking);
    if (needs_search(&ranking, drawing->area.rows * drawing->area.cols, hints)) {
        if (!maze_search_candidates(maze, hints, ranking.candidates, ranking.count, err))
            return false;
        rank(&ranking);
    }
    if (is_close(&ranking))
        doubt_choice(maze, &ranking);
    else
        drawing->guessed_wall = ranking.first->symbol;
    add_other_walls(drawing, ranking.first);
    return true;
}
