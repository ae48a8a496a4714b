#include "queens/count/parts.h"

#include "queens/symmetry.h"
#include "queens/vacancy.h"

enum { PARTS_PER_SHARD = 512, MOST_SHARDS_SERVED = 2048 };

static uint64_t count_starts(const struct queens_bit_rows *first_rows)
{
    struct queens_walk walk;
    uint64_t count = 0;

    for (queens_walk_start(&walk, first_rows); queens_walk_next(&walk);)
        count++;
    return count;
}

enum queens_outcome queens_parts_init(struct queens_parts *parts, const struct queens_board *board,
                                      bool unique, struct queens_shard shard, struct error *err)
{
    struct queens_vacancy vacancy;
    enum queens_outcome outcome = queens_vacancy_init(&vacancy, board, err);
    if (outcome != QUEENS_YES)
        return outcome;

    *parts = (struct queens_parts){
        .whole = queens_vacancy_as_rows(&vacancy),
        .shard = shard,
        .least_only = unique && queens_board_is_empty(board),
    };
    queens_vacancy_free(&vacancy);
    if (parts->least_only)
        parts->whole.open[0] &= low_bits((board->size + 1) / 2);

    const uint64_t wanted = PARTS_PER_SHARD * MIN(shard.count, MOST_SHARDS_SERVED);
    struct queens_bit_rows first_rows = parts->whole;
    uint64_t count = 0;
    for (first_rows.count = 0; count < wanted && first_rows.count < board->size;) {
        first_rows.count++;
        count = count_starts(&first_rows);
    }
    parts->count = shard_share(shard, count);
    queens_walk_start(&parts->starts, &first_rows);
    return QUEENS_YES;
}

bool queens_parts_next(struct queens_parts *parts, struct queens_bit_rows *part)
{
    do {
        if (!queens_walk_next(&parts->starts))
            return false;
    } while (parts->passed++ % parts->shard.count != parts->shard.index);

    *part = parts->whole;
    for (unsigned row = 0; row < parts->starts.rows.count; row++)
        part->open[row] = UINT32_C(1) << parts->starts.columns[row];
    if (parts->least_only)
        queens_symmetry_close_corners(part, parts->starts.columns[0]);
    return true;
}
