#include "board/strategies/book.h"

#include <stdlib.h>

#include "base/memory.h"
#include "board/formats/move.h"
#include "board/games/symmetry.h"

/* Chains are linked by an entry's index plus 1, and end in 0. */
struct board_book_entry {
    uint64_t key;
    uint32_t next;
    int16_t move;
};

static uint64_t key_of(const struct board_position *position)
{
    return board_position_hash(position) ^ board_position_rules_hash(position);
}

static bool add_moves(struct board_book *book, const struct board_position *position,
                      const int16_t *moves, int count, struct error *err)
{
    struct board_book_entry *entries =
        array_reserve(book->entries, &book->capacity, book->count + (size_t)count, sizeof *entries);
    if (entries == NULL)
        return error_no_memory(err);
    book->entries = entries;

    const uint64_t key = key_of(position);
    for (int i = 0; i < count; i++) {
        if (!board_move_check(position, moves[i], err))
            return false;
        entries[book->count++] = (struct board_book_entry){.key = key, .move = moves[i]};
    }
    return true;
}

bool board_book_add(struct board_book *book, const struct board_record *record, struct error *err)
{
    const struct board_move_list *choices = &record->choices;
    const int16_t best = (int16_t)record->analysis.best;

    if (choices->count == 0 && best == MOVE_NONE)
        return true;
    if (choices->count > 0 ? add_moves(book, &record->position, choices->moves, choices->count, err)
                           : add_moves(book, &record->position, &best, 1, err))
        return true;
    error_prefix(err, "%s=: ", choices->count > 0 ? "choices" : "best");
    return false;
}

bool board_book_finish(struct board_book *book)
{
    size_t buckets = 1;

    while (2 * buckets < book->count)
        buckets *= 2;
    book->bucket_mask = buckets - 1;
    book->buckets = book->count < UINT32_MAX ? calloc(buckets, sizeof *book->buckets) : NULL;
    for (size_t i = 0; i < book->count && book->buckets != NULL; i++) {
        uint32_t *first = &book->buckets[book->entries[i].key & book->bucket_mask];

        book->entries[i].next = *first;
        *first = (uint32_t)i + 1;
    }
    return book->buckets != NULL;
}

void board_book_find(const struct board_book *book, const struct board_position *position,
                     const struct board_move_list *choices, struct board_move_list *found)
{
    for (int symmetry = 0; symmetry < board_symmetry_count(position); symmetry++) {
        const struct board_position turned = board_symmetry_position(position, symmetry);
        const uint64_t key = key_of(&turned);

        for (uint32_t link = book->buckets[key & book->bucket_mask]; link != 0;
             link = book->entries[link - 1].next) {
            const struct board_book_entry *entry = &book->entries[link - 1];
            const int move =
                board_symmetry_move(position, board_symmetry_inverse(symmetry), entry->move);

            if (entry->key == key && board_move_list_has(choices, move) &&
                !board_move_list_has(found, move))
                board_move_list_add(found, move);
        }
    }
}

void board_book_free(struct board_book *book)
{
    free(book->buckets);
    free(book->entries);
}
