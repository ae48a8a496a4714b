#include "base/number.h"
#include "maze/formats/format.h"
#include "maze/formats/json/json.h"
#include "maze/text/words.h"

enum { PENDING_MAX = 256 }; /* A maze lies near the top of its file. */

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
    struct maze_json_grid pending[PENDING_MAX];
    size_t count;
    struct maze_json_grid best;
    size_t best_size;
    const char *refusal; /* What it is, if it holds no maze. */
};

static bool has_maze_key(const struct maze_json_grid *grid)
{
    return maze_has_word(span_of(grid->key), maze_words);
}

/* A key that names a maze counts for more than size. */
static void consider(struct search *search, struct maze_json_grid grid, size_t size)
{
    const bool is_first = search->best_size == 0;
    const bool is_peer = !is_first && has_maze_key(&grid) == has_maze_key(&search->best);

    if (is_peer && grid.shape == search->best.shape && grid.shape != &maze_json_matrices &&
        (has_maze_key(&grid) || strcmp(grid.key, search->best.key) == 0 ||
         size * 4 >= search->best_size) &&
        size <= search->best_size * 4) {
        search->best.others++;
    } else if (is_first || (is_peer ? size > search->best_size : has_maze_key(&grid))) {
        search->best = grid;
        search->best_size = size;
    }
}

static void add_pending(struct search *search, json_t *value, json_t *parent, const char *key)
{
    if (search->count < PENDING_MAX && !json_is_number(value) &&
        !maze_has_word(span_of(key), other_words))
        search->pending[search->count++] = (struct maze_json_grid){NULL, value, parent, key, 0};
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

static void visit(struct search *search, struct maze_json_grid grid)
{
    const char *key;
    json_t *value;

    for (size_t i = 0; i < COUNT(shapes); i++) {
        const size_t size = shapes[i]->measure(&grid);

        if (size > 0) {
            grid.shape = shapes[i];
            consider(search, grid, size);
            return;
        }
    }
    if (has_levels(grid.value) && !maze_has_word(span_of(grid.key), "mazes maps")) {
        search->refusal = "a maze of several levels";
        return;
    }
    if (maze_json_get(grid.value, "nodes vertices edges links adjacency graph") != NULL)
        search->refusal = "a graph";
    json_object_foreach(grid.value, key, value) add_pending(search, value, grid.value, key);
    for (size_t i = 0; i < json_array_size(grid.value); i++)
        if (!maze_json_is_scalar(json_array_get(grid.value, i)))
            add_pending(search, json_array_get(grid.value, i), grid.parent, grid.key);
}

bool maze_json_find_grid(json_t *root, json_t *kept, struct maze_json_grid *grid, struct error *err)
{
    const char *type = json_string_value(maze_json_get(root, "type shape topology"));
    struct search search = {.count = 0};

    if (json_object_get(root, "tilesets") != NULL)
        return error_set(err,
                         "this is a map of the editor Tiled, whose tiles say nothing of walls");
    if (type != NULL &&
        maze_has_word(span_of(type), "hex hexagon hexagonal triangle triangular polar circular"))
        return maze_refuse(err, 0, "a maze of hexagons, triangles or rings");
    if (type != NULL && strcmp(type, "FeatureCollection") == 0)
        return maze_refuse(err, 0, "GeoJSON");
    add_pending(&search, root, NULL, "");
    for (size_t i = 0; i < search.count; i++) {
        if (!number_rows(&search.pending[i], kept))
            return error_no_memory(err);
        visit(&search, search.pending[i]);
    }
    *grid = search.best;
    if (search.best_size > 0)
        return true;
    return search.refusal != NULL
               ? maze_refuse(err, 0, search.refusal)
               : error_set(err, "no maze found in the JSON; see tesuji-maze(5) for its forms");
}
