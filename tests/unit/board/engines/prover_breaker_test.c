#include <string.h>

#include "base/random.h"
#include "board/engines/prover/breaker.h"
#include "unit/unit.h"

enum { CELLS = 12, ALL_CELLS = (1 << CELLS) - 1, STATES = 531441 /* 3 to the CELLS */ };

/* The game played out in full. A state has a digit in base 3 for each cell. */
struct plain_game {
    const struct row_set *set;
    int8_t known[2][STATES]; /* By whether Maker is to move: 1 if Breaker wins, -1 if not. */
};

static int state_of(uint64_t made, uint64_t broken)
{
    int state = 0;
    for (int cell = 0; cell < CELLS; cell++)
        state = 3 * state + (int)(made >> cell & 1) + 2 * (int)(broken >> cell & 1);
    return state;
}

static bool plain_holds(struct plain_game *game, uint64_t made, uint64_t broken, bool maker)
{
    uint64_t useful = 0;

    for (int i = 0; i < game->set->count; i++) {
        const uint64_t row = game->set->rows[i];
        if ((row & ~made) == 0)
            return false;
        useful |= (row & broken) == 0 ? row & ~made : 0;
    }
    if (useful == 0)
        return true;

    int8_t *known = &game->known[maker][state_of(made, broken)];
    for (; *known == 0 && useful != 0; useful &= useful - 1) {
        const uint64_t cell = useful & -useful;
        if (maker ? !plain_holds(game, made | cell, broken, false)
                  : plain_holds(game, made, broken | cell, true))
            *known = maker ? -1 : 1;
    }
    if (*known == 0)
        *known = maker ? 1 : -1;
    return *known > 0;
}

/* Half of the sets look the same when the cells are read backwards. */
static struct row_set random_rows(struct random *random)
{
    const bool symmetric = random_below(random, 2) == 0;
    const int count = 6 + (int)random_below(random, 14);
    struct row_set set = {0};

    while (set.count < count) {
        const int size = random_below(random, 12) == 0 ? 2 : 3 + (int)random_below(random, 3);
        uint64_t row = 0, image = 0;
        while (cells_count(row) < size) {
            const int cell = (int)random_below(random, CELLS);
            row |= cell_bit(cell);
            image |= cell_bit(CELLS - 1 - cell);
        }
        set.rows[set.count++] = row;
        if (symmetric)
            set.rows[set.count++] = image;
    }
    return set;
}

START_TEST(breaker_wins_only_what_plain_search_wins)
{
    static struct plain_game game;
    struct random random = random_from(5, 0);
    const struct board_request request = {0};
    struct prover_meter meter = prover_meter_start(&request);
    struct prover_table table;
    struct prover_breaker breaker = {&table, &meter, UINT64_MAX, 1, {{0}}};
    int searched = 0, held = 0, missed = 0;

    ck_assert(prover_table_open(&table, 1 << 20));
    prover_table_empty(&table);
    prover_meter_allow(&meter, UINT32_MAX);
    for (int cell = 0; cell < CELLS; cell++)
        breaker.mirrors[0][cell] = (uint8_t)(CELLS - 1 - cell);

    for (int round = 0; round < 400; round++) {
        const struct row_set set = random_rows(&random);
        uint64_t pairs = 0, zone = 0, move_zone = 0;
        game.set = &set;
        memset(game.known, 0, sizeof game.known);

        const bool truth = plain_holds(&game, 0, 0, true);
        const bool claim = prover_breaker_holds(&breaker, &set, &zone);
        const bool paired = prover_pairing_find(&set, &pairs);
        const int cell = prover_breaker_move(&breaker, &set, &move_zone);
        ck_assert_msg(!claim || plain_holds(&game, ALL_CELLS & ~zone, 0, true),
                      "round %d: a false win", round);
        ck_assert_msg(!paired || plain_holds(&game, ALL_CELLS & ~pairs, 0, true),
                      "round %d: a false pairing", round);
        ck_assert_msg(cell < 0 || plain_holds(&game, ALL_CELLS & ~move_zone, cell_bit(cell), true),
                      "round %d: a losing move", round);
        held += claim;
        searched += claim && !paired;
        missed += truth && !claim;
    }
    ck_assert_int_gt(searched, 20);
    ck_assert_int_lt(missed, held / 10);
    prover_table_close(&table);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, breaker_wins_only_what_plain_search_wins);
}
