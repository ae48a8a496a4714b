/* What one thread has counted. The words of the group in hand are in vocabularies, one for each
 * language as their keywords differ; those of earlier groups are sorted pieces of a list. */
#ifndef WORDS_COUNT_TALLY_H
#define WORDS_COUNT_TALLY_H

#include "words/count/word_list.h"

struct tally_piece {
    struct span group; /* Its text lies in the list's arena. */
    size_t first, end; /* entries */
};

/* Aligned, so that no two threads write to one cache line. */
struct word_tally {
    _Alignas(128) struct word_vocabulary vocabularies[LANGUAGE_NUMBERS];
    unsigned language; /* of the words that are coming */
    struct output group;
    struct word_filter_state filtering;

    struct word_list list;
    struct tally_piece *pieces;
    size_t piece_count, piece_capacity;
    bool failed;
};

/* All of these fail for lack of memory. */
struct word_tally *word_tallies_new(unsigned count, const struct word_filter *filter);
void word_tallies_free(struct word_tally *tallies, unsigned count); /* Accepts NULL. */

/* Says whose the next words are. A group may be entered more than once. */
bool word_tally_enter(struct word_tally *tally, struct span group, unsigned language);

static inline struct word_vocabulary *word_tally_vocabulary(struct word_tally *tally)
{
    return &tally->vocabularies[tally->language];
}

/* Turns the group in hand into a piece, and frees the vocabularies. */
bool word_tally_finish(struct word_tally *tally);

#endif
