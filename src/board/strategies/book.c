#include "board/strategies/book.h"

#include <stdlib.h>

#include "base/memory.h"
#include "board/formats/move.h"
#include "board/games/symmetry.h"

struct board_book_entry {
    uint32_t older; /* Another for the same position, or KEY_INDEX_NONE. */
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

    uint32_t *newest = key_index_slot(&book->newest_of, key_of(position));
    if (newest == NULL || book->count + (size_t)count >= KEY_INDEX_NONE)
        return error_no_memory(err);
    for (int i = 0; i < count; i++) {
        if (!board_move_check(position, moves[i], err))
            return false;
        entries[book->count] = (struct board_book_entry){*newest, moves[i]};
        *newest = (uint32_t)book->count++;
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

void board_book_find(const struct board_book *book, const struct board_position *position,
                     const struct board_move_list *choices, struct board_move_list *found)
{
    for (int symmetry = 0; symmetry < board_symmetry_count(position); symmetry++) {
        const struct board_position turned = board_symmetry_position(position, symmetry);

        for (uint32_t at = key_index_find(&book->newest_of, key_of(&turned)); at != KEY_INDEX_NONE;
             at = book->entries[at].older) {
            const int move = board_symmetry_move(position, board_symmetry_inverse(symmetry),
                                                 book->entries[at].move);

            if (board_move_list_has(choices, move) && !board_move_list_has(found, move))
                board_move_list_add(found, move);
        }
    }
}

void board_book_free(struct board_book *book)
{
    key_index_free(&book->newest_of);
    free(book->entries);
}
