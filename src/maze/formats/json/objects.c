/* The shapes of JSON that describe each cell: by its sides, its neighbours or its kind. */
#include <stdlib.h>

#include "maze/formats/json/json.h"
#include "maze/text/words.h"

static const char *const side_names[MAZE_SIDES] = {
    "north n top t up u above",
    "east e right r",
    "south s bottom b down d below",
    "west w left l",
};
static const char sides_keys[] =
    "walls wall borders sides doors passages openings open exits links "
    "neighbors neighbours connections directions";
static const char kind_keys[] = "wall iswall is_wall blocked obstacle solid type kind value state "
                                "tile cell";

struct cell {
    json_t *value;
    struct maze_point point;
    bool x_first; /* How its position was written. */
};

struct cells {
    struct cell *list;
    size_t count;
    struct maze_point least, size;
};

/* What has been seen of the sides of all cells. */
struct sides {
    unsigned named;
    enum maze_polarity polarity;
};

/* MAZE_SIDES unless it is a name such as "N", "top" or "hasLeftWall". */
static enum maze_side side_named(const char *name)
{
    struct span rest = span_of(name), word;
    enum maze_side found = MAZE_SIDES;

    while (maze_next_word(&rest, &word)) {
        enum maze_side side = MAZE_NORTH;

        while (side < MAZE_SIDES && !maze_word_in(word, side_names[side]))
            side++;
        if (side == MAZE_SIDES && !maze_word_in(word, "wall has is open can go"))
            return MAZE_SIDES;
        found = MIN(found, side);
    }
    return found;
}

/* A side may also hold the word for it, or the neighbour that it leads to. */
static bool side_is_set(json_t *value)
{
    if (json_is_string(value))
        return !maze_word_in(span_of(json_string_value(value)), "false 0 no none open path") &&
               json_string_length(value) > 0;
    return !maze_json_is_scalar(value) || maze_json_is_set(value);
}

static unsigned read_named_sides(json_t *object, struct sides *sides)
{
    const char *key;
    json_t *value;
    unsigned code = 0, named = 0;

    json_object_foreach(object, key, value)
    {
        const enum maze_side side = side_named(key);

        /* "r" beside "c" is the row. */
        if (side == MAZE_SIDES || (strcmp(key, "r") == 0 && json_object_get(object, "c") != NULL))
            continue;
        named |= 1U << side;
        code |= (unsigned)side_is_set(value) << side;
    }
    sides->named |= named;
    return code;
}

static unsigned bit_towards(const struct cell *cell, struct maze_pair pair, enum maze_axes axes)
{
    const bool x_first = axes == MAZE_ANY_AXES ? cell->x_first : axes == MAZE_X_FIRST;
    const uint64_t down = (x_first ? pair.second : pair.first) - cell->point.row;
    const uint64_t right = (x_first ? pair.first : pair.second) - cell->point.col;

    if (right == 0 && (down == 1 || down == UINT64_MAX))
        return 1U << (down == 1 ? MAZE_SOUTH : MAZE_NORTH);
    if (down == 0 && (right == 1 || right == UINT64_MAX))
        return 1U << (right == 1 ? MAZE_EAST : MAZE_WEST);
    return 1U << MAZE_SIDES;
}

/* Four flags, the names of some sides, or the positions of some neighbours. */
static unsigned read_listed_sides(const struct cell *cell, json_t *list, struct sides *sides)
{
    unsigned code = 0;

    sides->named = (1U << MAZE_SIDES) - 1;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        struct maze_pair pair;
        enum maze_axes axes;

        if (maze_json_position(item, &pair, &axes)) {
            code |= bit_towards(cell, pair, axes);
            sides->polarity = MAZE_BITS_ARE_WAYS;
        } else if (json_is_string(item)) {
            code |= 1U << side_named(json_string_value(item));
        } else if (json_array_size(list) == MAZE_SIDES &&
                   (json_is_boolean(item) || json_number_value(item) <= 1)) {
            code |= (unsigned)maze_json_is_set(item) << i;
        } else {
            return 1U << MAZE_SIDES;
        }
    }
    return code;
}

/* The code has a bit beyond the four if the cell has some other side. */
static unsigned read_sides(const struct cell *cell, struct sides *sides)
{
    json_t *inner = maze_json_get(cell->value, sides_keys);

    if (json_is_array(cell->value))
        return read_listed_sides(cell, cell->value, sides);

    const unsigned code = read_named_sides(cell->value, sides);
    if (code != 0 || maze_json_is_scalar(inner) || inner == NULL)
        return code;
    return json_is_array(inner) ? read_listed_sides(cell, inner, sides)
                                : read_named_sides(inner, sides);
}

static json_t *kind_of(json_t *cell)
{
    json_t *kind = maze_json_get(cell, kind_keys);

    if (!maze_json_is_scalar(kind))
        kind = maze_json_get(cell, "walls code");
    return maze_json_is_scalar(kind) ? kind : NULL;
}

/* Whether it has one upright and one flat side at least. */
static bool has_sides(const struct cell *cell)
{
    const unsigned upright = 1U << MAZE_EAST | 1U << MAZE_WEST;
    struct sides sides = {0};

    return read_sides(cell, &sides) >> MAZE_SIDES == 0 && (sides.named & upright) != 0 &&
           (sides.named & ~upright) != 0;
}

/* Moves the cell to the position that it states, or that its key does. */
static bool locate(struct cell *cell, const char *key)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];
    struct maze_pair pair;
    enum maze_axes axes = MAZE_ANY_AXES;

    if (key != NULL && maze_header_numbers(span_of(key), numbers) == 2)
        pair = (struct maze_pair){numbers[0], numbers[1]};
    else if (!json_is_object(cell->value) ||
             !(maze_json_position(cell->value, &pair, &axes) ||
               maze_json_position(maze_json_get(cell->value, "position pos coords"), &pair, &axes)))
        return false;
    cell->x_first = axes == MAZE_X_FIRST;
    cell->point = cell->x_first ? (struct maze_point){pair.second, pair.first}
                                : (struct maze_point){pair.first, pair.second};
    return true;
}

/* Cells stand in rows, or in one array or object with their positions or the size. */
static size_t measure(const struct maze_json_grid *grid)
{
    json_t *first = json_array_get(grid->value, 0);
    void *entry = json_object_iter(grid->value);
    struct cell cell = {.value = json_is_array(first) ? json_array_get(first, 0) : first};
    struct maze_point size;
    size_t count = json_array_size(grid->value) * MAX(json_array_size(first), 1);

    if (entry != NULL) {
        cell.value = json_object_iter_value(entry);
        count = json_object_size(grid->value);
    }
    if (cell.value == NULL || count < MAZE_SIDES ||
        !(locate(&cell, entry != NULL ? json_object_iter_key(entry) : NULL) ||
          json_is_array(first) ||
          (maze_json_size(grid->parent, &size) && size.row * size.col == count && entry == NULL)))
        return 0;
    return has_sides(&cell) || kind_of(cell.value) != NULL ? count : 0;
}

static void add_cell(struct cells *cells, json_t *value, struct maze_point point, const char *key)
{
    struct cell *cell = &cells->list[cells->count++];

    *cell = (struct cell){value, point, false};
    locate(cell, key);
    cells->least.row = MIN(cells->least.row, cell->point.row);
    cells->least.col = MIN(cells->least.col, cell->point.col);
    cells->size.row = MAX(cells->size.row, cell->point.row);
    cells->size.col = MAX(cells->size.col, cell->point.col);
}

static int by_position(const void *a, const void *b)
{
    const struct maze_point one = ((const struct cell *)a)->point;
    const struct maze_point other = ((const struct cell *)b)->point;

    if (one.row != other.row)
        return one.row < other.row ? -1 : 1;
    return (one.col > other.col) - (one.col < other.col);
}

/* Lists the cells in reading order. They must fill a rectangle. */
static bool list_cells(const struct maze_json_grid *grid, struct cells *cells, struct error *err)
{
    const size_t count = measure(grid), cols = json_array_size(json_array_get(grid->value, 0));
    struct maze_point stated = {1, count};
    const char *key;
    json_t *value;

    cells->list = calloc(MAX(count, 1), sizeof *cells->list);
    if (cells->list == NULL)
        return error_no_memory(err);
    maze_json_size(grid->parent, &stated);
    json_object_foreach(grid->value, key, value) add_cell(cells, value, cells->size, key);
    for (size_t i = 0; i < json_array_size(grid->value); i++) {
        value = json_array_get(grid->value, i);
        if (cols == 0)
            add_cell(cells, value, (struct maze_point){i / stated.col, i % stated.col}, NULL);
        else if (json_array_size(value) != cols)
            return error_set(err, "row %zu has %zu cells, but the first has %zu", i,
                             json_array_size(value), cols);
        for (size_t col = 0; col < cols; col++)
            add_cell(cells, json_array_get(value, col), (struct maze_point){i, col}, NULL);
    }
    qsort(cells->list, count, sizeof *cells->list, by_position);
    cells->size.row += 1 - cells->least.row;
    cells->size.col += 1 - cells->least.col;

    bool is_whole = cells->size.col > 0 && count / cells->size.col == cells->size.row &&
                    count % cells->size.col == 0;
    for (size_t i = 1; i < count; i++)
        is_whole &= by_position(&cells->list[i - 1], &cells->list[i]) != 0;
    return is_whole || error_set(err, "its %zu cells do not fill %zu rows of %zu", count,
                                 cells->size.row, cells->size.col);
}

/* A cell may say that it is an end: "isStart": true. */
static void add_flagged_ends(const struct cells *cells, struct maze_header *ends)
{
    const char *key;
    json_t *value;

    for (size_t i = 0; i < cells->count; i++) {
        const struct maze_pair pair = {i / cells->size.col, i % cells->size.col};

        json_object_foreach(cells->list[i].value, key,
                            value) if (json_is_true(value) &&
                                       maze_end_named(span_of(key)) != MAZE_NO_END)
            maze_header_add_end(ends, maze_end_named(span_of(key)), pair, MAZE_ROW_FIRST);
    }
}

static bool convert_sides(const struct cells *cells, struct maze_cells *codes, struct error *err)
{
    struct sides sides = {0};

    if (!maze_cells_init(codes, cells->size.row, cells->size.col, err))
        return false;
    for (size_t i = 0; i < cells->count; i++) {
        const unsigned code = read_sides(&cells->list[i], &sides);

        if (code >> MAZE_SIDES != 0)
            return error_set(err, "cell %zu,%zu has a side that is not north, east, south or west",
                             i / codes->cols, i % codes->cols);
        codes->codes[i] = (uint8_t)code;
    }
    codes->polarity = sides.polarity;
    for (enum maze_side side = MAZE_NORTH; side < MAZE_SIDES; side++)
        if ((sides.named >> side & 1U) && !(sides.named >> (side + 2) % MAZE_SIDES & 1U))
            maze_cells_mirror(codes, side);
    return true;
}

static void convert_kinds(const struct cells *cells, struct maze_json_content *content)
{
    if (json_is_boolean(
            maze_json_get(cells->list[0].value, "wall iswall is_wall blocked obstacle solid")))
        content->walls = "true";
    for (size_t i = 0; i < cells->count; i++)
        maze_json_add_field(content, kind_of(cells->list[i].value), (i + 1) % cells->size.col == 0);
}

static bool convert(const struct maze_json_grid *grid, struct maze_json_content *content,
                    struct error *err)
{
    struct cells cells = {.least = {SIZE_MAX, SIZE_MAX}};
    bool ok = list_cells(grid, &cells, err);

    if (ok && content->ends.starts.count + content->ends.goals.count == 0)
        add_flagged_ends(&cells, &content->ends);
    else if (ok)
        maze_header_rebase(&content->ends, cells.least, cells.list[0].x_first);
    if (ok && has_sides(&cells.list[0]))
        ok = convert_sides(&cells, &content->cells, err);
    else if (ok)
        convert_kinds(&cells, content);
    free(cells.list);
    return ok;
}

const struct maze_json_shape maze_json_cells = {measure, convert};
