#include "board/engines/inarow/root_fours.h"

#include "board/engines/inarow/fours.h"

struct watch {
    struct inarow_searcher *searcher;
    uint64_t last_node;
    bool halted;
};

/* Failures share the table with the main search, under keys of their own. A position always comes
 * at the same ply, so its limit need not be noted. */
static uint64_t failure_key(const struct inarow_searcher *searcher)
{
    return ~searcher->position.board.hash;
}

static bool skips(void *context, int limit)
{
    struct watch *watch = context;
    struct inarow_searcher *searcher = watch->searcher;

    (void)limit;
    if (searcher->nodes >= searcher->nodes_between_checks)
        inarow_searcher_check_limits(searcher);
    watch->halted |= searcher->stopped || inarow_searcher_nodes(searcher) >= watch->last_node;
    return watch->halted ||
           inarow_table_probe(searcher->shared->table, failure_key(searcher)).bound != BOUND_NONE;
}

static void note_failure(void *context, int limit, uint64_t nodes)
{
    const struct watch *watch = context;
    const struct inarow_searcher *searcher = watch->searcher;

    (void)nodes;
    if (!watch->halted)
        inarow_table_store(searcher->shared->table, failure_key(searcher),
                           (struct table_entry){.depth = limit, .bound = BOUND_UPPER});
}

int inarow_root_fours(struct inarow_searcher *searcher, int point, uint64_t last_node,
                      struct inarow_search_line *line)
{
    struct inarow_state *position = &searcher->position;
    struct watch watch = {searcher, last_node, false};
    const struct inarow_fours_memo memo = {skips, note_failure, &watch};
    const struct inarow_fours search = {&position->board, position->side, &searcher->nodes,
                                        line->points, &memo};

    if (inarow_has(&position->board, position->side, THREAT_FIVE))
        return 0;
    const int plies = inarow_fours_win_from(&search, point, SEARCH_MAX_PLY);
    line->length = MAX(plies - 2, 0);
    return plies == 0 && watch.halted ? ROOT_FOURS_UNFINISHED : plies;
}
