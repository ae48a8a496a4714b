#include "board/engines/prover/open_lines.h"

#include <string.h>

#include "board/engines/prover/breaker.h"

/* The weight of a row with no empty point; each one halves it. */
static const uint64_t whole = UINT64_C(1) << LINE_MAX_SIDE;

struct open_row {
    int first, step;
};

struct stats {
    int count;                         /* It may be more than `rows` holds. */
    struct open_row rows[ROW_SET_MAX]; /* The first so many. */
    uint64_t potential;                /* The weight of all rows. */
    uint64_t weight[LINE_POINTS];      /* That of the rows through each empty point. */
};

/* How many stones the attacker lacks in a row that lies on the board, or 0 if it cannot win. */
static int stones_lacking(const struct prover *prover, struct open_row row)
{
    const struct inarow_rules *rules = &prover->board.rules;
    const uint8_t *cell = &prover->board.cell[row.first];
    const int before = -row.step, after = rules->length * row.step;
    int lacking = 0;

    for (int offset = 0; offset != after; offset += row.step) {
        if (cell[offset] == prover->defender)
            return 0;
        lacking += cell[offset] == LINE_EMPTY;
    }
    const bool exact =
        rules->rule == LINE_STANDARD || (rules->rule == LINE_RENJU && prover->attacker == LINE_X);
    if (exact && (cell[before] == prover->attacker || cell[after] == prover->attacker))
        return 0;
    return lacking;
}

static void count_row(struct stats *stats, const struct inarow_board *board, struct open_row row,
                      int lacking)
{
    if (stats->count < ROW_SET_MAX)
        stats->rows[stats->count] = row;
    stats->count++;
    stats->potential += whole >> lacking;
    for (int i = 0, point = row.first; i < board->rules.length; i++, point += row.step)
        stats->weight[point] += board->cell[point] == LINE_EMPTY ? whole >> lacking : 0;
}

/* False, and unfinished, if the rows are too many to search and too heavy to dismiss. */
static bool measure(struct stats *stats, const struct prover *prover, int stones)
{
    const struct inarow_rules *rules = &prover->board.rules;
    const int span = rules->length - 1;

    stats->count = 0;
    stats->potential = 0;
    memset(stats->weight, 0, (size_t)inarow_point(0, rules->height) * sizeof stats->weight[0]);
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        const struct direction way = direction_number(direction);
        const int left = way.right < 0 ? span : 0, right = way.right > 0 ? span : 0;
        for (int row = 0; row + span * way.down < rules->height; row++) {
            for (int column = left; column + right < rules->width; column++) {
                const struct open_row open = {inarow_point(column, row), inarow_step(direction)};
                const int lacking = stones_lacking(prover, open);
                if (lacking > 0 && lacking <= stones)
                    count_row(stats, &prover->board, open, lacking);
            }
            if (stats->count > ROW_SET_MAX && stats->potential >= whole)
                return false;
        }
    }
    return true;
}

static int heaviest_point(const struct stats *stats, const struct inarow_board *board)
{
    int best = LINE_NO_POINT;
    for (int point = inarow_point(0, 0); point < inarow_point(0, board->rules.height); point++)
        if (stats->weight[point] > stats->weight[best])
            best = point;
    return best;
}

static bool is_small(const struct inarow_board *board)
{
    return board->rules.width * board->rules.height <= ROW_SET_CELLS;
}

/* Chooses the points that Breaker may use. On a small board that is all of them, so that their
 * numbers stay the same from move to move and the table is of use. On a larger one the lightest may
 * have to be left to Maker. */
static int choose_cells(const struct stats *stats, const struct inarow_board *board, int *points)
{
    const bool small = is_small(board);
    int count = 0;

    for (int point = inarow_point(0, 0); point < inarow_point(0, board->rules.height); point++) {
        if (small ? board->cell[point] == LINE_WALL : stats->weight[point] == 0)
            continue;
        if (count < ROW_SET_CELLS) {
            points[count++] = point;
            continue;
        }
        int lightest = 0;
        for (int i = 1; i < count; i++)
            if (stats->weight[points[i]] < stats->weight[points[lightest]])
                lightest = i;
        if (stats->weight[point] > stats->weight[points[lightest]])
            points[lightest] = point;
    }
    return count;
}

/* Keeps only rows that contain no other. */
static void add_row(struct row_set *set, uint64_t row)
{
    int kept = 0;

    for (int i = 0; i < set->count; i++)
        if ((set->rows[i] & ~row) == 0)
            return;
    for (int i = 0; i < set->count; i++)
        if ((row & ~set->rows[i]) != 0)
            set->rows[kept++] = set->rows[i];
    set->rows[kept] = row;
    set->count = kept + 1;
}

/* On a small board, where the cells are its points in reading order. */
static void add_mirrors(struct prover_breaker *breaker, const struct prover *prover,
                        const int *points, int cells)
{
    breaker->mirror_count = board_symmetry_count(prover->root) - 1;
    for (int i = 0; i < breaker->mirror_count; i++) {
        for (int cell = 0; cell < cells; cell++) {
            const int image = prover_mirror(prover, i + 1, points[cell]);
            breaker->mirrors[i][cell] =
                (uint8_t)(inarow_row(image) * prover->root->width + inarow_column(image));
        }
    }
}

/* In renju, x may be forbidden the very block that is needed, and may have to pass. */
static bool is_hampered(const struct prover *prover)
{
    return prover->board.rules.rule == LINE_RENJU && prover->defender == LINE_X;
}

/* Whether x could be forbidden `point` after taking some of the points that are `wanted`. */
static bool may_be_forbidden(const struct inarow_board *board, const bool *wanted, int point)
{
    int threats = 0;

    for (int direction = 0; direction < LINE_DIRECTIONS; direction++) {
        int room = 1, stones = 1;
        for (int sign = -1; sign <= 1; sign += 2) {
            const int step = sign * inarow_step(direction);
            for (int i = 1, at = point + step; i <= LINE_MARGIN; i++, at += step, room++) {
                if (board->cell[at] == LINE_O || board->cell[at] == LINE_WALL)
                    break;
                stones += board->cell[at] == LINE_X || wanted[at];
            }
        }
        if (room > 5 && stones >= 5) /* An overline, or two fours on one line. */
            return true;
        threats += room > 5 ? stones >= 3 : room == 5 && stones >= 4;
    }
    return threats >= 2;
}

static bool stays_allowed(const struct inarow_board *board, const int *points, uint64_t zone)
{
    bool wanted[LINE_POINTS] = {false};

    for (uint64_t rest = zone; rest != 0; rest &= rest - 1)
        wanted[points[__builtin_ctzll(rest)]] = true;
    for (uint64_t rest = zone; rest != 0; rest &= rest - 1)
        if (may_be_forbidden(board, wanted, points[__builtin_ctzll(rest)]))
            return false;
    return true;
}

static bool search_rows(struct prover *prover, const struct stats *stats, int turn, uint64_t nodes,
                        int *move)
{
    const struct inarow_board *board = &prover->board;
    int points[ROW_SET_CELLS];
    uint8_t numbers[LINE_POINTS] = {0}; /* From 1. */
    const int cells = choose_cells(stats, board, points);
    struct row_set set;

    for (int cell = 0; cell < cells; cell++)
        numbers[points[cell]] = board->cell[points[cell]] == LINE_EMPTY ? (uint8_t)(cell + 1) : 0;
    set.count = 0;
    for (const struct open_row *row = stats->rows; row < stats->rows + stats->count; row++) {
        uint64_t bits = 0;
        for (int i = 0, point = row->first; i < board->rules.length; i++, point += row->step)
            bits |= numbers[point] > 0 ? cell_bit(numbers[point] - 1) : 0;
        add_row(&set, bits);
    }

    struct prover_breaker breaker = {
        .table = &prover->table, .meter = &prover->meter, .last_node = prover->meter.nodes + nodes};
    if (is_small(board) && prover_may_be_symmetric(prover))
        add_mirrors(&breaker, prover, points, cells);

    uint64_t zone = 0;
    const int cell = turn == prover->attacker ? 0 : prover_breaker_move(&breaker, &set, &zone);
    const bool held =
        turn == prover->attacker ? prover_breaker_holds(&breaker, &set, &zone) : cell >= 0;
    if (!held || (is_hampered(prover) && !stays_allowed(board, points, zone)))
        return false;
    if (turn != prover->attacker)
        *move = points[cell];
    return true;
}

bool prover_lines_blockable(struct prover *prover, struct prover_question question, uint64_t nodes,
                            int *move)
{
    const struct inarow_board *board = &prover->board;
    const bool attacking = question.turn == prover->attacker;
    const bool hampered = is_hampered(prover);
    const int plies = hampered ? question.limit : MIN(question.limit, board->empties);
    struct stats stats;

    if (!measure(&stats, prover, (plies + attacking) / 2))
        return false;

    /* Taking the heaviest point each time keeps the potential down (Erdős and Selfridge, 1973). */
    if (hampered ? stats.count == 0 : stats.potential < (attacking ? whole / 2 : whole)) {
        if (!attacking)
            *move = heaviest_point(&stats, board);
        return true;
    }
    return stats.count <= ROW_SET_MAX && search_rows(prover, &stats, question.turn, nodes, move);
}
