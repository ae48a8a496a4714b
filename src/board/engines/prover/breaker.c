/* A win for Breaker comes with its zone: the cells that the strategy needs, so that it would still
 * win if Maker had all the others. One answer then serves for every move of Maker outside its zone
 * (Hsu and others, 2020). */
#include "board/engines/prover/breaker.h"

#include <string.h>

#include "base/hash.h"
enum {
    NO_ZONE = 0,  /* In the table: Breaker was not shown to win. */
    GLANCES = 12, /* How many of Breaker's moves get a glance, */
    SEARCHES = 2, /* and how many a search. */
};

/* What the rows say of each cell. */
struct parallel_scan {
    uint64_t cells;
    uint32_t weight[ROW_SET_CELLS]; /* Of the rows through the cell. */

    /* The cells, itself included, that lie on every row through the cell. Either player would
     * as soon have one of them. */
    uint64_t betters[ROW_SET_CELLS];
};

static bool gave_up(const struct prover_breaker *breaker)
{
    return breaker->meter->nodes >= breaker->last_node || prover_meter_halted(breaker->meter);
}

/* Far flatter than the halving of Erdős and Selfridge, since the aim is a pairing, in which even a
 * long row uses up two cells. That makes the proof for 7x7 several times smaller. */
static uint32_t row_weight(uint64_t row)
{
    static const uint32_t weights[] = {16, 16, 16, 12, 10, 8};
    return weights[MIN((size_t)cells_count(row), COUNT(weights) - 1)];
}

static void run_scan(const struct row_set *set, struct parallel_scan *scan)
{
    memset(scan->weight, 0, sizeof scan->weight);
    memset(scan->betters, 0xFF, sizeof scan->betters);
    scan->cells = 0;
    for (int i = 0; i < set->count; i++) {
        const uint64_t row = set->rows[i];
        const uint32_t weight = row_weight(row);
        scan->cells |= row;
        for (uint64_t rest = row; rest != 0; rest &= rest - 1) {
            scan->weight[__builtin_ctzll(rest)] += weight;
            scan->betters[__builtin_ctzll(rest)] &= row;
        }
    }
}

/* `to` may be `from`. */
static void break_rows(struct row_set *to, const struct row_set *from, uint64_t cells)
{
    const int count = from->count;
    int kept = 0;

    for (int i = 0; i < count; i++) {
        const uint64_t row = from->rows[i];
        to->rows[kept] = row;
        kept += (row & cells) == 0;
    }
    to->count = kept;
}

/* Also drops each row that now contains another, since breaking that one breaks both. */
static void make_cell(struct row_set *to, const struct row_set *from, uint64_t cell)
{
    int shortened = 0;

    for (int i = 0; i < from->count; i++)
        if ((from->rows[i] & cell) != 0)
            to->rows[shortened++] = from->rows[i] & ~cell;
    to->count = shortened;
    for (int i = 0; i < from->count; i++) {
        const uint64_t row = from->rows[i];
        bool needed = (row & cell) == 0;
        for (int j = 0; j < shortened; j++)
            needed &= (to->rows[j] & ~row) != 0;
        if (needed)
            to->rows[to->count++] = row;
    }
}

/* Two cells on just the same rows are a pair that settles those rows and costs no other anything.
 * Removes all such, surveys what is left, and returns the cells that were paired. */
static uint64_t strip_twins(struct row_set *set, struct parallel_scan *scan)
{
    uint64_t paired = 0;

    for (;;) {
        uint64_t found = 0;
        run_scan(set, scan);
        for (uint64_t rest = scan->cells; rest != 0; rest &= rest - 1) {
            const int cell = __builtin_ctzll(rest);
            uint64_t others = scan->betters[cell] & rest & ~cell_bit(cell);
            while (others != 0 && scan->weight[__builtin_ctzll(others)] != scan->weight[cell])
                others &= others - 1;
            if (others != 0 && (scan->betters[cell] & found) == 0)
                found |= cell_bit(cell) | (others & -others);
        }
        if (found == 0)
            return paired;
        paired |= found;
        break_rows(set, set, found);
    }
}

/* Whether Maker, to move, completes a row or makes two threats at once. */
static bool falls_at_once(const struct row_set *set)
{
    uint64_t in_twos = 0;

    for (int i = 0; i < set->count; i++) {
        const uint64_t row = set->rows[i], rest = row & (row - 1);
        if ((rest & (rest - 1)) != 0)
            continue;
        if (rest == 0 || (row & in_twos) != 0)
            return true;
        in_twos |= row;
    }
    return false;
}

static int heaviest(const struct parallel_scan *scan, uint64_t cells)
{
    int best = __builtin_ctzll(cells);
    for (; cells != 0; cells &= cells - 1)
        if (scan->weight[__builtin_ctzll(cells)] > scan->weight[best])
            best = __builtin_ctzll(cells);
    return best;
}

static uint64_t key_of(const struct row_set *set)
{
    uint64_t key = 0;
    for (int i = 0; i < set->count; i++)
        key += hash_mix(set->rows[i]);
    return key;
}

/* Whether Breaker wins with Maker to move. A glance tries only the table and a pairing. */
enum depth { GLANCE, SEARCH };

static bool holds(const struct prover_breaker *breaker, struct row_set *set, enum depth depth,
                  uint64_t *zone);

static int try_answers(const struct prover_breaker *breaker, const struct row_set *set,
                       const struct parallel_scan *scan, enum depth depth, uint64_t *zone)
{
    uint64_t untried = scan->cells, tried = 0;
    struct row_set next;

    for (int i = 0; i < set->count; i++)
        if ((set->rows[i] & (set->rows[i] - 1)) == 0)
            untried &= set->rows[i];
    int tries = depth == GLANCE ? GLANCES : SEARCHES;
    while (tries > 0 && untried != 0 && !gave_up(breaker)) {
        const int cell = heaviest(scan, untried);
        untried &= ~cell_bit(cell);
        if ((scan->betters[cell] & tried) != 0)
            continue;
        tried |= cell_bit(cell);
        break_rows(&next, set, cell_bit(cell));
        if (falls_at_once(&next))
            continue;
        if (holds(breaker, &next, depth, zone)) {
            *zone |= cell_bit(cell);
            return cell;
        }
        tries--;
    }
    return -1;
}

/* Nearly any sensible cell wins, so what
 * counts is to find one with a short proof: glancing first saves nine tenths of the work. */
int prover_breaker_move(const struct prover_breaker *breaker, const struct row_set *rows,
                        uint64_t *zone)
{
    struct parallel_scan scan;

    run_scan(rows, &scan);
    const int cell = try_answers(breaker, rows, &scan, GLANCE, zone);
    return cell >= 0 ? cell : try_answers(breaker, rows, &scan, SEARCH, zone);
}

static uint64_t mirrored(uint64_t cells, const uint8_t *mirror)
{
    uint64_t image = 0;
    for (; cells != 0; cells &= cells - 1)
        image |= cell_bit(mirror[__builtin_ctzll(cells)]);
    return image;
}

/* The mirrors that map the rows onto themselves, a bit for each. */
static unsigned symmetries(const struct prover_breaker *breaker, const struct row_set *set,
                           const struct parallel_scan *scan)
{
    const int sample = __builtin_ctzll(scan->cells);
    unsigned found = 0;

    for (int i = 0; i < breaker->mirror_count; i++) {
        const uint8_t *mirror = breaker->mirrors[i];
        if (scan->weight[mirror[sample]] != scan->weight[sample] ||
            mirrored(scan->cells, mirror) != scan->cells)
            continue;
        struct row_set image = {.count = set->count};
        for (int row = 0; row < set->count; row++)
            image.rows[row] = mirrored(set->rows[row], mirror);
        found |= (unsigned)(key_of(&image) == key_of(set)) << i;
    }
    return found;
}

static bool answers_every_move(const struct prover_breaker *breaker, const struct row_set *set,
                               const struct parallel_scan *scan, uint64_t *zone)
{
    const unsigned mirrors = symmetries(breaker, set, scan);
    uint64_t open = scan->cells;
    struct row_set next;

    *zone = 0;
    while (open != 0) {
        const int cell = heaviest(scan, open);

        /* A better cell is heavier, so it has been answered: the two can swap their parts. */
        const uint64_t betters = scan->betters[cell] & ~cell_bit(cell);
        if (betters != 0) {
            *zone |= (betters & *zone) != 0 ? 0 : betters & -betters;
            open &= ~cell_bit(cell);
            continue;
        }

        uint64_t needed = 0;
        make_cell(&next, set, cell_bit(cell));
        if (prover_breaker_move(breaker, &next, &needed) < 0)
            return false;
        *zone |= needed;
        open &= needed;
        for (unsigned rest = mirrors; rest != 0; rest &= rest - 1) {
            const uint64_t image = mirrored(needed, breaker->mirrors[__builtin_ctz(rest)]);
            *zone |= image;
            open &= image;
        }
    }
    return true;
}

static bool holds_stripped(const struct prover_breaker *breaker, const struct row_set *set,
                           const struct parallel_scan *scan, enum depth depth, uint64_t *zone)
{
    const uint64_t key = key_of(set), start = breaker->meter->nodes;

    if (prover_table_get(breaker->table, key, zone))
        return *zone != NO_ZONE;

    const bool held = prover_pairing_find(set, zone) ||
                      (depth == SEARCH && answers_every_move(breaker, set, scan, zone));
    if (held || (depth == SEARCH && !gave_up(breaker)))
        prover_table_put(breaker->table, key, held ? *zone : NO_ZONE,
                         breaker->meter->nodes - start);
    return held;
}

/* Maker must not win at once. Spoils `set`. */
static bool holds(const struct prover_breaker *breaker, struct row_set *set, enum depth depth,
                  uint64_t *zone)
{
    struct parallel_scan scan;
    const uint64_t paired = strip_twins(set, &scan);

    breaker->meter->nodes++;
    *zone = 0;
    if (set->count > 0 && !holds_stripped(breaker, set, &scan, depth, zone))
        return false;
    *zone |= paired;
    return true;
}

bool prover_breaker_holds(const struct prover_breaker *breaker, const struct row_set *rows,
                          uint64_t *zone)
{
    struct row_set set = *rows;

    return !falls_at_once(&set) && holds(breaker, &set, SEARCH, zone);
}
