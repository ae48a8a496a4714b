/* The names below one directory, as the system or git lists them, in a fixed order. */
#ifndef WORDS_FILES_LISTING_H
#define WORDS_FILES_LISTING_H

#include "base/output.h"

struct word_listed {
    const char *name;
    unsigned char type; /* as in struct dirent, so perhaps DT_UNKNOWN */
};

struct word_listing {
    struct word_listed *items;
    size_t count;
    struct output bytes; /* for each item, its type, its name and a NUL */
};

static inline void word_listing_add(struct word_listing *listing, struct span name,
                                    unsigned char type)
{
    output_char(&listing->bytes, (char)type);
    output_span(&listing->bytes, name);
    output_char(&listing->bytes, '\0');
    listing->count++;
}

/* Makes `items` of what was added: each name once, in the order in which a walk would meet them. */
bool word_listing_sort(struct word_listing *listing, struct error *err);

/* The entries of a directory, less . and .. The caller frees `listing`, after a failure too. */
bool word_listing_of_directory(struct word_listing *listing, const char *path, struct error *err);

void word_listing_free(struct word_listing *listing);

#endif
