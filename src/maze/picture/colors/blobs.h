#ifndef MAZE_PICTURE_COLORS_BLOBS_H
#define MAZE_PICTURE_COLORS_BLOBS_H

#include "maze/picture/colors/select.h"

/* Patches of an accent that has only a few. Those of the right size and place mark the ends. */

enum { MAZE_BLOBS_MAX = 32 };

/* All but the first are figures, which have no colour of their own. */
enum maze_blob_kind { MAZE_BLOB_ACCENT, MAZE_BLOB_FIGURE, MAZE_BLOB_LETTER_S, MAZE_BLOB_FLAG };

struct maze_blob {
    struct box box;
    struct pixel middle; /* One of its own pixels. */
    size_t area;
    uint32_t color;
    bool is_compact; /* It is no line, as a piece of wall would be. */
    enum maze_blob_kind kind;
};

struct maze_blobs {
    struct maze_blob list[MAZE_BLOBS_MAX];
    size_t count;
    uint64_t tones; /* The accents whose patches are compact, and so are surely no walls. */
};

/* An accent that proves to be scattered noise is dropped. False if memory runs out. */
bool maze_find_blobs(struct maze_blobs *blobs, struct maze_colors *colors);

#endif
