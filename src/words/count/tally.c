#include "words/count/tally.h"

#include <stdlib.h>

#include "base/memory.h"

struct word_tally *word_tallies_new(unsigned count, const struct word_filter *filter)
{
    struct word_tally *tallies = pages_alloc(count * sizeof *tallies);

    for (unsigned i = 0; tallies != NULL && i < count; i++) {
        tallies[i].group = output_in_memory();
        tallies[i].filtering = word_filter_state_new(filter);
    }
    return tallies;
}

void word_tallies_free(struct word_tally *tallies, unsigned count)
{
    for (unsigned i = 0; tallies != NULL && i < count; i++) {
        for (size_t language = 0; language < LANGUAGE_NUMBERS; language++)
            word_vocabulary_free(&tallies[i].vocabularies[language]);
        output_free(&tallies[i].group);
        word_filter_state_free(&tallies[i].filtering);
        word_list_free(&tallies[i].list);
        free(tallies[i].pieces);
    }
    pages_free(tallies, count * sizeof *tallies);
}

static enum filter_verdict admit(void *context, struct span *word, uint64_t count)
{
    struct word_tally *tally = context;

    (void)count;
    return word_filter_apply(&tally->filtering, word, tally->language);
}

static bool add_piece(struct word_tally *tally, size_t first)
{
    const struct span group = output_text(&tally->group);
    const char *name = word_arena_copy(&tally->list.texts, group);
    struct tally_piece *pieces = array_reserve(tally->pieces, &tally->piece_capacity,
                                               tally->piece_count + 1, sizeof *pieces);

    if (pieces != NULL)
        tally->pieces = pieces;
    if (pieces == NULL || name == NULL)
        return false;
    pieces[tally->piece_count++] =
        (struct tally_piece){{name, group.len}, first, tally->list.count};
    return word_list_sort_by_word(&tally->list, first, tally->list.count);
}

static bool leave_group(struct word_tally *tally, void (*empty)(struct word_vocabulary *vocabulary))
{
    const size_t first = tally->list.count;

    for (unsigned language = 0; language < LANGUAGE_NUMBERS; language++) {
        tally->language = language;
        if (word_tally_vocabulary(tally)->size == 0)
            continue;
        if (!word_list_add(&tally->list, word_tally_vocabulary(tally), 0, admit, tally))
            return false;
        empty(word_tally_vocabulary(tally));
    }
    return tally->list.count == first || add_piece(tally, first);
}

bool word_tally_enter(struct word_tally *tally, struct span group, unsigned language)
{
    const struct span in_hand = output_text(&tally->group);
    bool ok = true;

    if (group.len != in_hand.len || memcmp(group.text, in_hand.text, group.len) != 0) {
        ok = leave_group(tally, word_vocabulary_clear);
        output_clear(&tally->group);
        output_span(&tally->group, group);
    }
    tally->language = language;
    return ok && output_ok(&tally->group);
}

bool word_tally_finish(struct word_tally *tally)
{
    return leave_group(tally, word_vocabulary_free);
}
