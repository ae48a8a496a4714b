#include "maze/drawn/walls/candidate.h"

#include "maze/ends/ends.h"
#include "maze/ends/given.h"
#include "maze/ends/marks.h"
#include "maze/ends/openings.h"
#include "maze/ends/stated.h"
#include "maze/stats.h"

enum {
    SAMPLE_SIDE = 64,     /* Of the corner in which posts are looked for. */
    SMALL_SQUARES = 64,   /* With fewer, a maze may have any shape by chance. */
    SQUARES_PER_GAP = 10, /* Along a side that still counts as a border. */
    POSTS_SIDE_MIN = 5,   /* Two cells, and so one post. */
};

/* A wall is certain if its floor is nearly all of a piece, and it leaves room for corridors. */
static const double whole_region = 0.9, crowded_share = 0.8;

enum side { TOP, BOTTOM, LEFT, RIGHT, SIDES };

bool maze_goes_with(const struct maze_drawing *drawing, unsigned wall, unsigned symbol)
{
    const uint32_t one = drawing->sheet.codes[wall], other = drawing->sheet.codes[symbol];

    return drawing->counts[symbol] > 0 &&
           (wall == symbol || (maze_glyph_is_box(one) && maze_glyph_is_box(other)) ||
            (drawing->counts['['] == drawing->counts[']'] && maze_glyph_in(one, "[]") &&
             maze_glyph_in(other, "[]")) ||
            (drawing->counts['|'] > 0 && maze_glyph_in(one, "+-|") && maze_glyph_in(other, "+-|")));
}

/* Counts the symbols along one side of the ring that lies `depth` squares in. */
static size_t count_side(const struct maze_drawing *drawing, size_t depth, enum side side,
                         size_t counts[MAZE_SYMBOLS])
{
    const size_t rows = drawing->area.rows - 2 * depth, cols = drawing->area.cols - 2 * depth;
    struct maze_area area = {drawing->area.top + depth, drawing->area.left + depth, rows, cols};

    if (side == TOP || side == BOTTOM) {
        area.top += side == TOP ? 0 : rows - 1;
        area.rows = 1;
    } else {
        area.left += side == LEFT ? 0 : cols - 1;
        area.cols = 1;
    }
    maze_count_symbols(&drawing->sheet, area, counts);
    return area.rows * area.cols;
}

size_t maze_count_ring(const struct maze_drawing *drawing, size_t depth,
                       size_t counts[MAZE_SYMBOLS])
{
    size_t on_side[MAZE_SYMBOLS], length = 0;

    memset(counts, 0, sizeof on_side);
    for (enum side side = TOP; side < SIDES; side++) {
        length += count_side(drawing, depth, side, on_side);
        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
            counts[symbol] += on_side[symbol];
    }
    return length;
}

static unsigned count_closed_sides(const struct maze_drawing *drawing, size_t depth, uint8_t wall)
{
    size_t counts[MAZE_SYMBOLS];
    unsigned sides = 0;

    if (MIN(drawing->area.rows, drawing->area.cols) < 2 * depth + 3)
        return 0;
    for (enum side side = TOP; side < SIDES; side++) {
        const size_t len = count_side(drawing, depth, side, counts);
        size_t gaps = len, marks = 0;

        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++) {
            if (counts[symbol] > 0 && maze_goes_with(drawing, wall, symbol))
                gaps -= counts[symbol];
            else if (counts[symbol] > 0 && maze_may_be_mark(drawing, symbol))
                marks += counts[symbol];
        }
        sides += gaps - marks <= (marks < 2) + (len + 1) / SQUARES_PER_GAP;
    }
    return sides;
}

static size_t count_gaps(const struct maze_drawing *drawing, size_t depth, uint8_t wall)
{
    const size_t bottom = drawing->area.rows - 1 - depth, right = drawing->area.cols - 1 - depth;
    struct maze_point point = {depth, depth};
    size_t edges = 0;
    bool is_gap[MAZE_SYMBOLS];

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        is_gap[symbol] = (drawing->counts[symbol] > 0 || symbol == ' ') &&
                         !maze_goes_with(drawing, wall, symbol) &&
                         !maze_may_be_mark(drawing, symbol);
    for (size_t left = 2 * (bottom + right - 2 * depth); left > 0 && MIN(bottom, right) > depth;
         left--) {
        const bool was_gap = is_gap[maze_symbol(drawing, point)];

        if (point.row == depth && point.col < right)
            point.col++;
        else if (point.col == right && point.row < bottom)
            point.row++;
        else if (point.col > depth)
            point.col--;
        else
            point.row--;
        edges += was_gap != is_gap[maze_symbol(drawing, point)];
    }
    return edges / 2;
}

/* Most generators leave a wall on every other square of every other row, and floor between. */
static bool has_posts(const struct maze_drawing *drawing, size_t depth, uint8_t wall)
{
    const size_t rows = MIN(drawing->area.rows - depth, SAMPLE_SIDE);
    const size_t cols = MIN(drawing->area.cols - depth, SAMPLE_SIDE);

    for (size_t y = depth + 1; y + 1 < rows; y++)
        for (size_t x = depth + 2 - (y - depth) % 2; x + 1 < cols; x += 2)
            if ((maze_symbol(drawing, (struct maze_point){y, x}) == wall) == (y - depth) % 2)
                return false;
    return MIN(rows, cols) >= depth + POSTS_SIDE_MIN;
}

static struct maze_wall_candidate measure(const struct maze_drawing *drawing, uint8_t symbol)
{
    const struct maze_area area = drawing->area;
    const size_t squares = area.rows * area.cols;
    const size_t edge = MIN(2 * (area.rows + area.cols - 2), squares - 1);
    struct maze_wall_candidate candidate = {
        .symbol = symbol,
        .looks = maze_symbol_looks(drawing, symbol),
        .size = MIN((double)squares / SMALL_SQUARES, 1),
        .sides = count_closed_sides(drawing, 0, symbol),
        .gaps = count_gaps(drawing, 0, symbol),
    };

    for (unsigned other = 0; other < MAZE_SYMBOLS; other++) {
        if (maze_goes_with(drawing, symbol, other)) {
            candidate.squares += drawing->counts[other];
            if (drawing->counts[other] > MAZE_DOORS) /* Else it may be a mark. */
                candidate.looks = MAX(candidate.looks, maze_symbol_looks(drawing, other));
        } else if (drawing->counts[other] > drawing->counts[symbol] &&
                   !maze_is_path_mark(drawing, other)) {
            candidate.commoner_symbols++;
        }
    }
    candidate.share = (double)candidate.squares / (double)squares;
    candidate.share_within =
        (double)(candidate.squares - MIN(candidate.squares, edge * candidate.sides / SIDES)) /
        (double)(squares - edge);
    candidate.has_posts = candidate.sides == SIDES && has_posts(drawing, 0, symbol);
    return candidate;
}

/* A border may have a ring of floor round it. Seen inside out, a corridor along the border is such
 * a border too, but it has more gaps than a maze has ends. */
static void look_within_ring(const struct maze_drawing *drawing,
                             struct maze_wall_candidate *candidate)
{
    size_t counts[MAZE_SYMBOLS];

    if (candidate->sides < SIDES && candidate->looks >= MAZE_LOOKS_HEAVY &&
        count_closed_sides(drawing, 1, candidate->symbol) == SIDES &&
        maze_count_ring(drawing, 1, counts) - 2 <= counts[candidate->symbol]) {
        candidate->sides = SIDES;
        candidate->gaps = count_gaps(drawing, 1, candidate->symbol);
        candidate->has_posts = has_posts(drawing, 1, candidate->symbol);
    }
}

static unsigned commonest_unlisted(const struct maze_drawing *drawing,
                                   const struct maze_wall_candidate *candidates, size_t count)
{
    unsigned best = 0;

    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
        bool is_out = drawing->counts[symbol] <= drawing->counts[best] || drawing->has_cost[symbol];

        for (size_t i = 0; i < count && !is_out; i++)
            is_out = maze_goes_with(drawing, candidates[i].symbol, symbol);
        if (!is_out && !maze_may_be_mark(drawing, symbol))
            best = symbol;
    }
    return best;
}

size_t maze_list_candidates(const struct maze_drawing *drawing,
                            struct maze_wall_candidate candidates[MAZE_CANDIDATES_MAX])
{
    size_t count = 0;
    bool has_ring = false;

    for (; count < MAZE_CANDIDATES_MAX; count++) {
        const unsigned symbol = commonest_unlisted(drawing, candidates, count);

        if (symbol == 0)
            break;
        candidates[count] = measure(drawing, (uint8_t)symbol);
        has_ring |= candidates[count].sides == SIDES &&
                    (candidates[count].looks == MAZE_LOOKS_EMPTY || symbol == '0');
    }
    for (size_t i = 0; i < count && has_ring; i++)
        look_within_ring(drawing, &candidates[i]);
    return count;
}

/* The ends that a maze with the candidate's walls would have. */
struct trial {
    struct maze maze; /* Only its grid is set. */
    size_t start, goal;
    enum maze_source source;
    bool has_given, covers_given;
};

static void try_given_end(struct trial *trial, size_t *end, size_t at)
{
    if (at == MAZE_NOWHERE)
        return;
    trial->has_given = true;
    trial->covers_given |= !maze_is_open(&trial->maze.grid, at);
    *end = at;
}

static size_t place_of_mark(const struct maze_drawing *drawing, const struct maze_grid *grid,
                            int symbol)
{
    struct maze_point point = {0};

    if (symbol == MAZE_NO_SYMBOL || !maze_find_symbol(drawing, (uint8_t)symbol, &point))
        return MAZE_NOWHERE;
    return maze_at(grid, point.row, point.col);
}

/* A path of ours from the first floor square ends on the last one, which may be no corner. */
static size_t place_of_last_path_mark(const struct maze_drawing *drawing,
                                      const struct maze_grid *grid)
{
    struct maze_point last = {0};

    for (struct maze_point point = {0}; maze_find_symbol(drawing, 'o', &point); point.col++)
        last = point;
    return maze_at(grid, last.row, last.col);
}

static void try_ends(struct trial *trial, const struct maze_drawing *drawing,
                     const struct maze_hints *hints)
{
    const struct maze_grid *grid = &trial->maze.grid;
    const struct maze_marks marks = maze_choose_marks(drawing, true, true);
    struct maze_opening openings[MAZE_OPENINGS_MAX];

    trial->start = place_of_mark(drawing, grid, marks.start);
    trial->goal =
        marks.goal == marks.start ? MAZE_NOWHERE : place_of_mark(drawing, grid, marks.goal);
    if (trial->start == MAZE_NOWHERE && hints->stated != NULL &&
        maze_stated_ends_are_sure(hints->stated, grid)) {
        trial->has_given = true;
        trial->covers_given =
            !maze_locate_stated_ends(hints->stated, grid, &trial->start, &trial->goal);
    }
    try_given_end(trial, &trial->start, maze_given_place(grid, hints->start));
    for (size_t i = 0; i < hints->goal_count; i++)
        try_given_end(trial, &trial->goal, maze_given_place(grid, hints->goals[i]));

    trial->source = MAZE_FROM_MARK;
    if (trial->start != MAZE_NOWHERE && trial->goal != MAZE_NOWHERE)
        return;
    trial->start = maze_at(grid, 0, 0);
    trial->goal = maze_at(grid, grid->rows - 1, grid->cols - 1);
    trial->source = MAZE_FROM_CORNER;
    if ((!maze_is_open(grid, trial->start) || !maze_is_open(grid, trial->goal)) &&
        maze_find_openings(&trial->maze, openings) == 2) {
        trial->start = openings[0].at;
        trial->goal = openings[1].at;
        trial->source = MAZE_FROM_OPENING;
    } else if (maze_symbol(drawing, (struct maze_point){0}) == 'o') {
        trial->goal = place_of_last_path_mark(drawing, grid);
    }
}

/* A path of ours joins the ends whatever the wall is, so then there must be no shorter one. And a
 * wall or a border joins the corners as well as floor does. */
static bool is_telling_path(const struct maze_drawing *drawing, const struct trial *trial,
                            size_t steps)
{
    const size_t drawn = drawing->counts['o'], squares = drawing->area.rows * drawing->area.cols;
    const uint8_t corner = maze_symbol(drawing, (struct maze_point){0});

    if (steps == MAZE_NO_STEPS ||
        (steps + 1 < drawn + (trial->source == MAZE_FROM_MARK && !trial->has_given ? 2 : 0) &&
         drawn * 2 <= squares))
        return false;
    return trial->source != MAZE_FROM_CORNER ||
           (maze_symbol_looks(drawing, corner) < MAZE_LOOKS_HEAVY &&
            (squares < SMALL_SQUARES || count_closed_sides(drawing, 0, corner) < SIDES ||
             count_gaps(drawing, 0, corner) > 0));
}

static bool is_buried(const struct maze_grid *grid, size_t at)
{
    const struct maze_point point = maze_point_of(grid, at);

    return maze_is_open(grid, at) && maze_count_exits(grid, at) == 0 &&
           (point.row == 0 || point.col == 0 || point.row + 1 == grid->rows ||
            point.col + 1 == grid->cols);
}

static bool search_grid(const struct maze_drawing *drawing, struct trial *trial,
                        struct maze_wall_candidate *candidate)
{
    struct maze_grid *grid = &trial->maze.grid;
    struct maze_stats stats;

    candidate->steps = MAZE_NO_STEPS;
    if ((maze_is_open(grid, trial->start) && maze_is_open(grid, trial->goal) &&
         !maze_count_steps(grid, trial->start, trial->goal, &candidate->steps)) ||
        !maze_measure(grid, &stats))
        return false;
    candidate->is_searched = true;
    candidate->frees_given_ends = trial->has_given && !trial->covers_given;
    candidate->ends = trial->source;
    candidate->buries_end = trial->source == MAZE_FROM_MARK &&
                            (is_buried(grid, trial->start) || is_buried(grid, trial->goal));
    candidate->is_joined = is_telling_path(drawing, trial, candidate->steps);
    candidate->largest_region = (double)stats.largest_region / (double)MAX(stats.floor, 1);
    return true;
}

static bool is_certain(const struct maze_wall_candidate *candidate)
{
    return candidate->looks == MAZE_LOOKS_SOLID ||
           (candidate->sides == SIDES && candidate->gaps <= MAZE_DOORS &&
            candidate->largest_region > whole_region &&
            (candidate->looks > 0 ? candidate->share_within < crowded_share
                                  : candidate->has_posts && candidate->gaps != 1));
}

bool maze_search_candidates(const struct maze *maze, const struct maze_hints *hints,
                            struct maze_wall_candidate *candidates, size_t count, struct error *err)
{
    const struct maze_drawing *drawing = maze->drawing;
    bool are_ends_mistaken = false;

    for (struct maze_wall_candidate *c = candidates; c < candidates + count; c++) {
        struct trial trial = {.maze.ends.start = MAZE_NOWHERE};
        bool closed[MAZE_SYMBOLS];

        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
            closed[symbol] = maze_goes_with(drawing, c->symbol, symbol) ||
                             drawing->roles[symbol] == MAZE_IS_WALL;
        if (!maze_grid_from_sheet(&trial.maze.grid, &drawing->sheet, drawing->area, drawing->counts,
                                  closed, err))
            return false;
        try_ends(&trial, drawing, hints);

        const bool ok = search_grid(drawing, &trial, c);
        maze_grid_free(&trial.maze.grid);
        if (!ok)
            return error_no_memory(err);
        are_ends_mistaken |= trial.covers_given && is_certain(c);
    }
    /* An end in a certain wall is a fault to report, and no reason to turn the maze inside out. */
    for (size_t i = 0; i < count && are_ends_mistaken; i++)
        if (!is_certain(&candidates[i]))
            candidates[i].frees_given_ends = candidates[i].is_joined = false;
    return true;
}
