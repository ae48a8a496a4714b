#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "maze/formats/format.h"
#include "maze/formats/json/json.h"
#include "maze/text/words.h"

enum { RIVAL_RATIO = 4 }; /* A grid that is so much smaller than the maze is something else. */

static const char maze_words[] = "maze mazes grid map layout cells tiles matrix board labyrinth "
                                 "labyrinthe laberinto labirinto";
static const char other_words[] = "path paths solution solved visited route steps moves history "
                                  "trace distances colors goals";

static const struct maze_json_shape *const shapes[] = {
    &maze_json_ours,    &maze_json_matrices, &maze_json_obstacles, &maze_json_rows,
    &maze_json_strings, &maze_json_flat,     &maze_json_cells,
};

/* Looks through the values breadth first. */
struct search {
    struct maze_json_grids pending, *found;
    const char *refusal; /* What it is, if it holds no maze. */
};

static bool add_grid(struct maze_json_grids *grids, struct maze_json_grid grid)
{
    struct maze_json_grid *at =
        array_reserve(grids->at, &grids->capacity, grids->count + 1, sizeof *at);

    if (at == NULL)
        return false;
    grids->at = at;
    at[grids->count++] = grid;
    return true;
}

static bool has_maze_key(const struct maze_json_grid *grid)
{
    return maze_has_word(span_of(grid->key), maze_words);
}

/* A key that names a maze counts for more than size. Of those that are alike, the first. */
static struct maze_json_grid likeliest(const struct maze_json_grids *grids)
{
    const struct maze_json_grid *best = grids->at;

    for (const struct maze_json_grid *grid = best + 1; grid < grids->at + grids->count; grid++) {
        const bool is_alike = grid->shape == best->shape && grid->shape != &maze_json_matrices;

        if (has_maze_key(grid) != has_maze_key(best)
                ? has_maze_key(grid)
                : grid->size > best->size * (is_alike ? RIVAL_RATIO : 1))
            best = grid;
    }
    return *best;
}

static bool differ_only_in_number(const char *key, const char *other)
{
    const size_t len = strcspn(key, "0123456789");

    return len == strcspn(other, "0123456789") && memcmp(key, other, len) == 0;
}

/* Further grids are mazes too if they have the same key, or if their object holds nothing else. */
static void keep_mazes(struct maze_json_grids *grids)
{
    const struct maze_json_grid best = likeliest(grids);
    size_t kept = 0, siblings = 0;

    for (size_t i = 0; i < grids->count; i++)
        siblings += grids->at[i].parent == best.parent && grids->at[i].shape == best.shape;
    for (size_t i = 0; i < grids->count; i++) {
        const struct maze_json_grid grid = grids->at[i];
        const bool is_sibling = grid.parent == best.parent;

        if ((grid.shape != best.shape && strcmp(grid.key, best.key) != 0) ||
            has_maze_key(&grid) != has_maze_key(&best) ||
            (grid.shape == &maze_json_matrices && is_sibling && grid.value != best.value))
            continue;
        if (differ_only_in_number(grid.key, best.key) ||
            (is_sibling && siblings == json_object_size(best.parent)))
            grids->at[kept++] = grid;
        else if (grid.shape != &maze_json_matrices)
            grids->rivals += has_maze_key(&grid) || grid.size * RIVAL_RATIO >= best.size;
    }
    grids->count = kept;
}

static bool add_pending(struct search *search, json_t *value, json_t *parent, const char *key)
{
    return json_is_number(value) || maze_has_word(span_of(key), other_words) ||
           add_grid(&search->pending, (struct maze_json_grid){NULL, value, parent, key, 0});
}

static json_t *numbered_member(json_t *object, size_t index)
{
    char key[NUMBER_DIGITS_MAX + 1];

    *number_format(key, index) = '\0';
    return json_object_get(object, key);
}

/* An object with the keys "0", "1" and so on is an array. Returns a new reference to such an array,
 * or to `value` if it is none; NULL for lack of memory. */
static json_t *as_array(json_t *value)
{
    const size_t count = json_object_size(value);

    if (count < 2 || numbered_member(value, 0) == NULL || numbered_member(value, count - 1) == NULL)
        return json_incref(value);

    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_t *member = numbered_member(value, i);

        if (json_array_append(array, member != NULL ? member : json_null()) != 0) {
            json_decref(array);
            return NULL;
        }
    }
    return array;
}

/* Makes arrays of rows that are numbered objects. `kept` holds the new ones. */
static bool number_rows(struct maze_json_grid *grid, json_t *kept)
{
    json_t *rows = as_array(grid->value);

    if (json_array_append_new(kept, rows) != 0)
        return false;
    grid->value = rows;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (json_is_object(json_array_get(rows, i)) &&
            json_array_set_new(rows, i, as_array(json_array_get(rows, i))) != 0)
            return false;
    return true;
}

static bool has_levels(json_t *value)
{
    json_t *level = json_array_get(value, 0), *row = json_array_get(level, 0);

    return json_array_size(value) > 1 && json_array_size(level) > 1 && json_array_size(row) > 2;
}

/* False if memory runs out. */
static bool visit(struct search *search, struct maze_json_grid grid)
{
    const char *key;
    json_t *value;
    bool ok = true;

    for (size_t i = 0; i < COUNT(shapes); i++) {
        grid.size = shapes[i]->measure(&grid);
        if (grid.size > 0) {
            grid.shape = shapes[i];
            return add_grid(search->found, grid);
        }
    }
    if (has_levels(grid.value) && !maze_has_word(span_of(grid.key), "mazes maps")) {
        search->refusal = "a maze of several levels";
        return true;
    }
    if (maze_json_get(grid.value, "nodes vertices edges links adjacency graph") != NULL)
        search->refusal = "a graph";
    json_object_foreach(grid.value, key, value) ok &= add_pending(search, value, grid.value, key);
    for (size_t i = 0; i < json_array_size(grid.value); i++)
        if (!maze_json_is_scalar(json_array_get(grid.value, i)))
            ok &= add_pending(search, json_array_get(grid.value, i), grid.parent, grid.key);
    return ok;
}

bool maze_json_find_grids(json_t *root, json_t *kept, struct maze_json_grids *mazes,
                          struct error *err)
{
    const char *type = json_string_value(maze_json_get(root, "type shape topology"));
    struct search search = {.found = mazes};

    if (json_object_get(root, "tilesets") != NULL)
        return error_set(err,
                         "this is a map of the editor Tiled, whose tiles say nothing of walls");
    if (type != NULL &&
        maze_has_word(span_of(type), "hex hexagon hexagonal triangle triangular polar circular"))
        return maze_refuse(err, 0, "a maze of hexagons, triangles or rings");
    if (type != NULL && strcmp(type, "FeatureCollection") == 0)
        return maze_refuse(err, 0, "GeoJSON");

    bool ok = add_pending(&search, root, NULL, "");
    for (size_t i = 0; ok && i < search.pending.count; i++)
        ok = number_rows(&search.pending.at[i], kept) && visit(&search, search.pending.at[i]);
    free(search.pending.at);
    if (!ok)
        return error_no_memory(err);
    if (mazes->count > 0) {
        keep_mazes(mazes);
        return true;
    }
    return search.refusal != NULL
               ? maze_refuse(err, 0, search.refusal)
               : error_set(err, "no maze found in the JSON; see tesuji-maze(5) for its forms");
}
