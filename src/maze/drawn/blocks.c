/* Each common symbol is tried as the wall, and scored on its looks, on the border, and on how the
 * floor then hangs together. */
#include "maze/drawn/blocks.h"

#include "maze/ends/marks.h"
#include "maze/solve/flood.h"
#include "maze/stats.h"

enum { CANDIDATES_MAX = 3, SAMPLE_SIDE = 64, SMALL_SQUARES = 64 };

/* The weights of the evidence, on the scale of maze_glyph_weight(). */
static const double for_border = 7, for_posts = 4, for_one_region = 3, for_joined_marks = 5,
                    for_joined_corners = 3, clear_lead = 4;

struct candidate {
    uint8_t symbol;
    int looks;
    unsigned sides; /* Of the border, that it makes. */
    bool has_posts, joins_marks;
    double score;
};

static int looks_of(const struct maze *maze, unsigned symbol)
{
    const struct span name = maze->drawing->sheet.names[symbol];

    if (maze->drawing->sheet.codes[symbol] != 0)
        return maze_glyph_weight(maze->drawing->sheet.codes[symbol]);
    if (span_is_any_case(name, "wall"))
        return MAZE_LOOKS_SOLID;
    return span_is(name, "-1") ? MAZE_LOOKS_HEAVY + 1
                               : span_starts_with(name, "1.") - span_starts_with(name, "0.");
}

static bool is_small(const struct maze *maze)
{
    return maze->drawing->area.rows * maze->drawing->area.cols < SMALL_SQUARES;
}

static bool is_path_mark(const struct maze *maze, unsigned symbol)
{
    return maze_glyph_in(maze->drawing->sheet.codes[symbol], "oｏ");
}

/* Line drawing comes in families, which are walls together. */
static bool goes_with(const struct maze *maze, unsigned wall, unsigned symbol)
{
    const uint32_t one = maze->drawing->sheet.codes[wall],
                   other = maze->drawing->sheet.codes[symbol];

    return wall == symbol || (maze_glyph_is_box(one) && maze_glyph_is_box(other)) ||
           (maze->drawing->counts['|'] > 0 && maze_glyph_in(one, "+-|") &&
            maze_glyph_in(other, "+-|"));
}

/* Counts the symbols along one side of the ring that lies `depth` squares in. */
static size_t count_side(const struct maze *maze, size_t depth, unsigned side,
                         size_t counts[MAZE_SYMBOLS])
{
    const size_t rows = maze->drawing->area.rows - 2 * depth,
                 cols = maze->drawing->area.cols - 2 * depth;
    struct maze_area area = {maze->drawing->area.top + depth, maze->drawing->area.left + depth,
                             rows, cols};

    if (side < 2) {
        area.top += side == 0 ? 0 : rows - 1;
        area.rows = 1;
    } else {
        area.left += side == 2 ? 0 : cols - 1;
        area.cols = 1;
    }
    maze_count_symbols(&maze->drawing->sheet, area, counts);
    return area.rows * area.cols;
}

static unsigned count_sides(const struct maze *maze, size_t depth, uint8_t wall)
{
    size_t counts[MAZE_SYMBOLS];
    unsigned sides = 0;

    if (MIN(maze->drawing->area.rows, maze->drawing->area.cols) < 2 * depth + 3)
        return 0;
    for (unsigned side = 0; side < 4; side++) {
        const size_t len = count_side(maze, depth, side, counts);
        size_t closed = 0;

        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
            if (counts[symbol] > 0 &&
                (goes_with(maze, wall, symbol) || maze_may_be_mark(maze, symbol)))
                closed += counts[symbol];
        sides += len - closed <= MAX(len / 10, 1) + (len > 8);
    }
    return sides;
}

/* Most generators leave a wall on every other square of every other row, and floor between. */
static bool has_posts(const struct maze *maze, size_t depth, uint8_t wall)
{
    const size_t rows = MIN(maze->drawing->area.rows - depth, SAMPLE_SIDE);
    const size_t cols = MIN(maze->drawing->area.cols - depth, SAMPLE_SIDE);

    for (size_t y = depth + 1; y + 1 < rows; y++)
        for (size_t x = depth + 2 - (y - depth) % 2; x + 1 < cols; x += 2)
            if ((maze_symbol(maze->drawing, (struct maze_point){y, x}) == wall) == (y - depth) % 2)
                return false;
    return rows >= depth + 5 && cols >= depth + 5;
}

static size_t list_candidates(const struct maze *maze, struct candidate *candidates)
{
    size_t count = 0;

    for (; count < CANDIDATES_MAX; count++) {
        unsigned best = 0;

        for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
            bool passed = maze->drawing->counts[symbol] <= maze->drawing->counts[best];

            for (size_t i = 0; i < count && !passed; i++)
                passed = goes_with(maze, candidates[i].symbol, symbol);
            if (!passed && !maze_may_be_mark(maze, symbol))
                best = symbol;
        }
        if (best == 0)
            break;
        candidates[count] = (struct candidate){.symbol = (uint8_t)best, looks_of(maze, best)};
    }
    return count;
}

/* Seen inside out, a corridor along the border is a border too; but it has more gaps, or marks. */
static bool is_ring_plain(const struct maze *maze, uint8_t wall)
{
    size_t counts[MAZE_SYMBOLS], others = 0;

    for (unsigned side = 0; side < 4; side++) {
        others += count_side(maze, 1, side, counts);
        others -= counts[wall];
    }
    return others <= 2;
}

/* A border may have a ring of floor round it. Then both look like borders. */
static void look_at_borders(const struct maze *maze, struct candidate *candidates, size_t count)
{
    bool ringed = false;

    for (struct candidate *c = candidates; c < candidates + count; c++) {
        c->sides = count_sides(maze, 0, c->symbol);
        c->has_posts = c->sides == 4 && has_posts(maze, 0, c->symbol);
        ringed |= c->sides == 4 && (c->looks == MAZE_LOOKS_EMPTY || c->symbol == '0');
    }
    for (struct candidate *c = candidates; ringed && c < candidates + count; c++) {
        if (c->sides < 4 && c->looks >= MAZE_LOOKS_HEAVY && count_sides(maze, 1, c->symbol) == 4 &&
            is_ring_plain(maze, c->symbol)) {
            c->sides = 4;
            c->has_posts = has_posts(maze, 1, c->symbol);
        }
    }
}

static size_t place_of_mark(const struct maze *maze, const struct maze_grid *grid, int symbol)
{
    struct maze_point point = {0};

    maze_find_symbol(maze->drawing, (uint8_t)symbol, &point);
    return maze_at(grid, point.row, point.col);
}

/* Whether the marks are joined, or else the corners. A path of ours joins them whatever the wall
 * is, so then the question is whether there is no shorter one. */
static bool test_ends(const struct maze *maze, struct maze_grid *grid, struct maze_marks marks,
                      bool *joined)
{
    const bool marked = marks.start >= 0 && marks.goal >= 0 && marks.start != marks.goal;
    const size_t goal = marked ? place_of_mark(maze, grid, marks.goal)
                               : maze_at(grid, grid->rows - 1, grid->cols - 1);
    const size_t start = marked ? place_of_mark(maze, grid, marks.start) : maze_at(grid, 0, 0);
    struct maze_path path = {0};
    enum maze_outcome outcome = MAZE_NO_PATH;

    if (maze_is_open(grid, start) && maze_is_open(grid, goal))
        outcome = maze_flood(grid, start, goal, &path);
    *joined =
        outcome == MAZE_FOUND &&
        (path.count + 1 >= maze->drawing->counts['o'] + (marked ? 2 : 0) ||
         maze->drawing->counts['o'] * 2 > maze->drawing->area.rows * maze->drawing->area.cols);
    maze_path_free(&path);
    return outcome != MAZE_FAILED;
}

/* A border tells little in a small maze, round scraps of floor, or if its symbol is everywhere. */
static double border_evidence(const struct maze *maze, const struct candidate *c, double size,
                              double share)
{
    const size_t squares = maze->drawing->area.rows * maze->drawing->area.cols;
    const size_t perimeter =
        MIN(2 * (maze->drawing->area.rows + maze->drawing->area.cols - 2), squares - 1);
    const size_t within = maze->drawing->counts[c->symbol] -
                          MIN(maze->drawing->counts[c->symbol], perimeter * c->sides / 4);
    const double rarity = (0.9 - (double)within / (double)(squares - perimeter)) / 0.3;
    const double extent = c->sides == 4 ? (size < 0.4 ? 0.6 : 1) : size * c->sides / 4;

    return extent * MAX(MIN(MIN(2 * share, rarity), 1), 0);
}

/* Small mazes fall into any pattern by chance, so their shape counts for less. */
static bool score_on_grid(const struct maze *maze, struct maze_grid *grid, struct candidate *c)
{
    const struct maze_marks marks = maze_choose_marks(maze, true, true);
    const uint8_t corner = maze_symbol(maze->drawing, (struct maze_point){0});
    struct maze_stats stats;
    bool joined;

    if (!test_ends(maze, grid, marks, &joined) || !maze_measure(grid, &stats))
        return false;

    const double size = MIN((double)(grid->rows * grid->cols) / SMALL_SQUARES, 1);
    const double share = (double)stats.largest_region / (double)MAX(stats.floor, 1);

    c->joins_marks = joined && marks.start >= 0 && marks.goal >= 0;
    c->score = c->looks + for_border * border_evidence(maze, c, size, share) +
               for_posts * c->has_posts +
               size * (for_one_region * share + for_joined_marks * c->joins_marks);
    if (joined && !c->joins_marks && looks_of(maze, corner) < MAZE_LOOKS_HEAVY &&
        (size < 1 || count_sides(maze, 0, corner) < 4))
        c->score += for_joined_corners;
    return true;
}

static bool score(const struct maze *maze, struct candidate *c, struct error *err)
{
    bool closed[MAZE_SYMBOLS];
    struct maze_grid grid;

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        closed[symbol] = maze->drawing->counts[symbol] > 0 && goes_with(maze, c->symbol, symbol);
    if (!maze_grid_from_sheet(&grid, &maze->drawing->sheet, maze->drawing->area,
                              maze->drawing->counts, closed, err))
        return false;

    const bool ok = score_on_grid(maze, &grid, c);
    maze_grid_free(&grid);
    return ok || error_no_memory(err);
}

/* The usual maze needs no search to tell: it has a border that looks like one. */
static const struct candidate *obvious_wall(const struct maze *maze,
                                            const struct candidate *candidates, size_t count)
{
    const bool blank_floor =
        maze->drawing->counts[' '] * 8 >= maze->drawing->area.rows * maze->drawing->area.cols;

    for (const struct candidate *c = candidates; c < candidates + count; c++) {
        bool rivalled = false;

        for (const struct candidate *other = candidates; other < candidates + count; other++)
            rivalled |= other != c && (other->sides == 4 || !(c->has_posts || blank_floor)) &&
                        other->looks + clear_lead > c->looks;
        if (!rivalled &&
            (c->sides == 4 ? c->looks >= 0 || (c->has_posts && !is_small(maze)) || blank_floor
                           : count == 1 && blank_floor && c->looks >= 0))
            return c;
    }
    return NULL;
}

static bool weigh(struct maze *maze, struct candidate *candidates, size_t count,
                  const struct candidate **winner, struct error *err)
{
    const struct candidate *best = candidates, *second = NULL;
    size_t commoner = 0;

    for (struct candidate *c = candidates; c < candidates + count; c++) {
        if (!score(maze, c, err))
            return false;
        /* With a rare symbol for the wall everything is joined, which proves nothing. */
        commoner += c > candidates && !is_path_mark(maze, c[-1].symbol);
        if (commoner + (maze->drawing->counts[' '] > maze->drawing->counts[c->symbol]) >= 2)
            c->score = MIN(c->score, c->looks + (c->looks >= MAZE_LOOKS_HEAVY ? clear_lead : 0));
        if (c->score > best->score) {
            second = best;
            best = c;
        } else if (c != best && (second == NULL || c->score > second->score)) {
            second = c;
        }
    }
    *winner = best;

    const bool plain = second == NULL || best->looks >= second->looks + 2 * MAZE_LOOKS_HEAVY;
    if (second == NULL
            ? best->looks < 0 && best->sides < 4
            : !plain && (best->score < second->score + clear_lead ||
                         (second->joins_marks && !best->joins_marks) ||
                         ((best->sides < 4 || is_small(maze)) && best->looks <= second->looks)))
        maze_doubt(maze, "took '%.*s' for the wall (--walls)",
                   SPAN_ARGS(maze->drawing->sheet.names[best->symbol]));
    return true;
}

/* Further symbols are walls if they make up some of the border, or may be if they look it. */
static void add_other_walls(struct maze *maze, const struct candidate *wall)
{
    size_t on_border[MAZE_SYMBOLS] = {0}, counts[MAZE_SYMBOLS], perimeter = 0;
    unsigned commonest = ' ';

    for (unsigned side = 0; side < 4; side++) {
        perimeter += count_side(maze, 0, side, counts);
        for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
            on_border[symbol] += counts[symbol];
    }
    for (unsigned symbol = ' '; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->counts[symbol] > 0 && goes_with(maze, wall->symbol, symbol))
            maze->drawing->roles[symbol] = MAZE_IS_WALL;
        else if (maze->drawing->counts[symbol] > maze->drawing->counts[commonest] &&
                 looks_of(maze, symbol) < MAZE_LOOKS_HEAVY)
            commonest = symbol;
    }
    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++) {
        if (maze->drawing->counts[symbol] == 0 || maze->drawing->roles[symbol] == MAZE_IS_WALL ||
            maze_may_be_mark(maze, symbol))
            continue;

        const int looks = looks_of(maze, symbol);
        const bool is_last_floor = maze->drawing->counts[commonest] <= 2 &&
                                   (looks < MAZE_LOOKS_SOLID || wall->looks < looks);
        const bool borders = on_border[symbol] * 6 >= perimeter && symbol != commonest &&
                             looks > MAZE_LOOKS_EMPTY && on_border[commonest] * 6 < perimeter;
        if (!is_last_floor &&
            (borders || (looks >= MAZE_LOOKS_HEAVY && maze->drawing->counts[symbol] > 2) ||
             looks == MAZE_LOOKS_SOLID))
            maze->drawing->roles[symbol] = MAZE_IS_WALL_OR_TRAIL;
    }
}

/* Random letters, and cells that are coded as numbers, have no few symbols that fill them. */
static bool is_plain_enough(const struct maze *maze, const struct candidate *candidates,
                            size_t count)
{
    size_t written = 0, common = 0;

    for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++)
        written += maze->drawing->counts[symbol];
    for (const struct candidate *c = candidates; c < candidates + count; c++) {
        size_t family = 0;

        for (unsigned symbol = ' ' + 1; symbol < MAZE_SYMBOLS; symbol++)
            if (maze->drawing->counts[symbol] > 0 && goes_with(maze, c->symbol, symbol))
                family += maze->drawing->counts[symbol];
        if (c->looks >= MAZE_LOOKS_HEAVY && family * 8 >= written)
            return true;
        common += family;
    }
    return common * 5 >= written * 3 || written <= common + 4;
}

/* All is one symbol, but for the marks and perhaps a path of ours. */
static const struct candidate *bare_floor(const struct maze *maze,
                                          const struct candidate *candidates, size_t count)
{
    const struct candidate *floor =
        &candidates[count == 2 && is_path_mark(maze, candidates[0].symbol)];
    const size_t squares = maze->drawing->counts[floor->symbol];
    const size_t path = floor->symbol == 'o' ? 0 : maze->drawing->counts['o'];

    if (maze->drawing->counts[' '] > 0 || floor->looks >= MAZE_LOOKS_HEAVY ||
        has_posts(maze, 0, floor->symbol) || count > 1U + (path > 1) ||
        squares + path + 4 < maze->drawing->area.rows * maze->drawing->area.cols)
        return NULL;
    return floor->looks == MAZE_LOOKS_EMPTY || path == 0 ||
                   (floor->looks < 0 && count_sides(maze, 0, floor->symbol) < 4) ||
                   path * 4 < squares
               ? floor
               : NULL;
}

bool maze_choose_walls(struct maze *maze, struct error *err)
{
    struct candidate candidates[CANDIDATES_MAX];
    const size_t count = list_candidates(maze, candidates);

    if (!is_plain_enough(maze, candidates, count))
        return error_set(err, "no maze: no symbol stands out as the wall; --walls names it");
    const struct candidate *floor = count > 0 ? bare_floor(maze, candidates, count) : NULL;
    if (count == 0 || floor != NULL) {
        if (floor == NULL || floor->looks > MAZE_LOOKS_LIGHT)
            maze_doubt(maze, "found no walls (--walls)");
        return true;
    }

    look_at_borders(maze, candidates, count);

    const struct candidate *wall = obvious_wall(maze, candidates, count);
    if (wall == NULL && !weigh(maze, candidates, count, &wall, err))
        return false;
    add_other_walls(maze, wall);
    return true;
}

bool maze_build_blocks(struct maze *maze, struct error *err)
{
    bool closed[MAZE_SYMBOLS];

    for (unsigned symbol = 0; symbol < MAZE_SYMBOLS; symbol++)
        closed[symbol] = maze->drawing->roles[symbol] == MAZE_IS_WALL;
    maze_grid_free(&maze->grid);
    return maze_grid_from_sheet(&maze->grid, &maze->drawing->sheet, maze->drawing->area,
                                maze->drawing->counts, closed, err);
}
