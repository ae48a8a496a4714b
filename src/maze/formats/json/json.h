#ifndef MAZE_FORMATS_JSON_JSON_H
#define MAZE_FORMATS_JSON_JSON_H

#include <jansson.h>

#include "base/input.h"
#include "base/output.h"
#include "maze/formats/cells/cells.h"
#include "maze/text/header.h"

/* What the parts of the reader of JSON share. */

/* extent.c: where a value lies in the input, found without parsing it. */

struct maze_json_extent {
    size_t from, to; /* Offsets of the value in what is buffered. */
    size_t end;      /* With the rest of its last line, if that is blank. */
    bool is_closed;
    bool has_row_a_line; /* As a drawing has, so it may be one even if it is not valid JSON. */
    bool is_bare_grid;   /* Nothing but such rows. */
};

/* False if no array of arrays, strings or objects, and no object, begins at `offset`. */
bool maze_json_find_extent(struct input *in, size_t offset, struct maze_json_extent *extent);

/* keys.c: what the keys of objects say. */

/* The value of the first key that is one of `names`, in any case; or NULL. */
json_t *maze_json_get(json_t *object, const char *names);

/* Reads [1,2], "1,2", {"x":1,"y":2} or {"row":1,"col":2}. */
bool maze_json_position(json_t *value, struct maze_pair *pair, enum maze_axes *axes);

/* The size that the keys of `object` give. */
bool maze_json_size(json_t *object, struct maze_point *size);

/* Adds the ends that stand under the keys of `object`, or of the objects within it. */
void maze_json_add_ends(json_t *object, struct maze_header *header);

/* search.c: which value is the maze. */

struct maze_json_grid {
    const struct maze_json_shape *shape;
    json_t *value, *parent; /* The parent is the nearest object round it, or NULL. */
    const char *key;
    size_t size;
};

/* The mazes of a value, in its order. */
struct maze_json_grids {
    struct maze_json_grid *at;
    size_t count, capacity;
    size_t rivals; /* Other grids that might have been meant. */
};

/* Values that it has to make are added to the array `kept`, which must outlive the grids. The
 * caller zeroes `mazes`, and frees its `at` whatever the result. */
bool maze_json_find_grids(json_t *root, json_t *kept, struct maze_json_grids *mazes,
                          struct error *err);

/* The shapes that a maze has in JSON. Each is turned into rows of text or into cells. */

struct maze_json_content {
    struct maze_cells cells;
    struct output text; /* If there are no cells: lines, each ended by LF. */
    bool has_fields;    /* That MAZE_JSON_SEPARATOR parts. */
    const char *walls;  /* Their symbol in `text`, if it is known. */
    struct maze_header ends;
    const char *doubt; /* Or NULL. */
};

enum { MAZE_JSON_SEPARATOR = '\037' };

struct maze_json_shape {
    /* How many squares or cells a value of this shape has; 0 if it has another. */
    size_t (*measure)(const struct maze_json_grid *grid);
    bool (*convert)(const struct maze_json_grid *grid, struct maze_json_content *content,
                    struct error *err);
};

extern const struct maze_json_shape maze_json_ours, maze_json_rows, maze_json_strings,
    maze_json_flat, maze_json_obstacles, maze_json_cells, maze_json_matrices;

/* Adds a value that is no array or object to the text, as a field. */
void maze_json_add_field(struct maze_json_content *content, json_t *value, bool is_last);

static inline bool maze_json_is_scalar(const json_t *value)
{
    return value != NULL && !json_is_array(value) && !json_is_object(value);
}

/* Whether it is true, or a number other than 0. */
static inline bool maze_json_is_set(const json_t *value)
{
    return json_is_true(value) || json_number_value(value) != 0;
}

#endif
