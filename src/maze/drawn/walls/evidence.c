#include "maze/drawn/walls/evidence.h"

/* Beyond this share of what a border encloses, its symbol is the ground and no wall; and below the
 * second share it counts in full. */
static const double ground_share = 0.9, wall_share = 0.6;
/* Below this share it is no ground, whether or not its gaps lead anywhere. */
static const double minority_share = 0.45;
/* Beyond this share, too little is left for corridors. */
static const double solid_share = 0.96;

/* A closed border round a tiny maze, of fewer than 26 squares, may be chance. */
static const double tiny_size = 0.4, tiny_border = 0.6;
/* What is left of a border with gaps that serve no purpose, and of one that looks like floor. */
static const double leaky_border = 0.25, light_border = 0.6;

static double within_0_and_1(double value)
{
    return MAX(MIN(value, 1), 0);
}

static double looks_solid(const struct maze_wall_candidate *candidate)
{
    return (double)candidate->looks / MAZE_LOOKS_SOLID;
}

/* The floor of a maze without a border also runs round most of its edge. Taken for a border, it has
 * a gap wherever a wall meets the edge, and those gaps lead nowhere. */
static double soundness(const struct maze_wall_candidate *candidate)
{
    const bool is_like_a_border = candidate->sides == 4 && candidate->gaps <= MAZE_DOORS &&
                                  candidate->size == 1 && candidate->share_within < minority_share;
    const bool is_idle = candidate->is_searched && !is_like_a_border &&
                         (!candidate->is_joined || (candidate->ends != MAZE_FROM_OPENING &&
                                                    candidate->looks < MAZE_LOOKS_HEAVY));

    if (candidate->buries_end || (candidate->gaps > 0 && is_idle))
        return leaky_border;
    return candidate->gaps > MAZE_DOORS ? 2 * leaky_border * candidate->size : 1;
}

/* A ring that is nearly everywhere, or that encloses only scraps, is floor. */
static double makes_border(const struct maze_wall_candidate *candidate)
{
    const double extent = candidate->sides < 4          ? candidate->size * candidate->sides / 6
                          : candidate->size < tiny_size ? tiny_border
                                                        : 1;
    const double rarity = (ground_share - candidate->share_within) / (ground_share - wall_share);
    const double wholeness = candidate->is_searched && candidate->looks < MAZE_LOOKS_SOLID
                                 ? 2 * candidate->largest_region
                                 : 1;
    const double weight =
        candidate->looks <= MAZE_LOOKS_LIGHT && !candidate->has_posts ? light_border : 1;

    return extent * weight * soundness(candidate) * within_0_and_1(MIN(rarity, wholeness));
}

static double stands_as_posts(const struct maze_wall_candidate *candidate)
{
    return candidate->has_posts && soundness(candidate) == 1;
}

/* With a rare symbol for the wall everything is joined, which proves nothing; and with one that is
 * nearly everywhere no maze is left. */
static double has_likely_share(const struct maze_wall_candidate *candidate)
{
    if (candidate->share < solid_share &&
        (candidate->commoner_symbols < 2 || candidate->sides == 4))
        return 0;
    return candidate->looks >= MAZE_LOOKS_HEAVY ? -0.5 : -1;
}

static double frees_given_ends(const struct maze_wall_candidate *candidate)
{
    return candidate->frees_given_ends;
}

static double joins(const struct maze_wall_candidate *candidate, enum maze_source ends)
{
    return candidate->is_joined && candidate->ends == ends;
}

static double joins_ends(const struct maze_wall_candidate *candidate)
{
    return candidate->size * (candidate->is_joined && candidate->ends >= MAZE_FROM_MARK);
}

/* A scrap of floor may join two gaps by chance. */
static double joins_openings(const struct maze_wall_candidate *candidate)
{
    return candidate->size * candidate->largest_region * joins(candidate, MAZE_FROM_OPENING);
}

static double joins_corners(const struct maze_wall_candidate *candidate)
{
    return joins(candidate, MAZE_FROM_CORNER);
}

static double leaves_one_region(const struct maze_wall_candidate *candidate)
{
    return candidate->size * candidate->largest_region;
}

/* A closed border outweighs a path and one region together, since a maze may have no path. */
const struct maze_evidence maze_evidence[] = {
    {"border", 10, false, makes_border},
    {"given ends", 10, true, frees_given_ends},
    {"share", 8, false, has_likely_share},
    {"joined ends", 5, true, joins_ends},
    {"looks", 4, false, looks_solid},
    {"posts", 4, false, stands_as_posts},
    {"joined openings", 3, true, joins_openings},
    {"joined corners", 3, true, joins_corners},
    {"one region", 3, true, leaves_one_region},
    {0},
};

double maze_weigh_candidate(const struct maze_wall_candidate *candidate)
{
    double sum = 0;

    for (const struct maze_evidence *piece = maze_evidence; piece->name != NULL; piece++)
        if (candidate->is_searched || !piece->needs_search)
            sum += piece->weight * piece->strength(candidate);
    return sum;
}

double maze_weight_of_search(void)
{
    const struct maze_wall_candidate unknown = {.size = 1};
    struct maze_wall_candidate best = unknown;

    best.is_searched = best.is_joined = true;
    best.ends = MAZE_FROM_MARK;
    best.largest_region = 1;
    return maze_weigh_candidate(&best) - maze_weigh_candidate(&unknown);
}
