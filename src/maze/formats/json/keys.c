#include <inttypes.h>
#include <stdio.h>

#include "maze/formats/json/json.h"
#include "maze/text/words.h"

json_t *maze_json_get(json_t *object, const char *names)
{
    const char *key;
    json_t *value;

    json_object_foreach(object, key, value) if (maze_word_in(span_of(key), names)) return value;
    return NULL;
}

static bool read_whole(const json_t *value, uint64_t *number)
{
    const double real = json_number_value(value);

    if (!json_is_number(value) || real < 0 || real > (double)MAZE_SQUARES_MAX)
        return false;
    *number = (uint64_t)real;
    return (double)*number == real;
}

static bool read_pair(const json_t *first, const json_t *second, struct maze_pair *pair)
{
    return read_whole(first, &pair->first) && read_whole(second, &pair->second);
}

bool maze_json_position(json_t *value, struct maze_pair *pair, enum maze_axes *axes)
{
    uint64_t numbers[MAZE_HEADER_NUMBERS_MAX];

    *axes = MAZE_ANY_AXES;
    if (json_is_string(value)) {
        if (maze_header_numbers(span_of(json_string_value(value)), numbers) != 2)
            return false;
        *pair = (struct maze_pair){numbers[0], numbers[1]};
        return true;
    }
    if (json_is_array(value))
        return json_array_size(value) == 2 &&
               read_pair(json_array_get(value, 0), json_array_get(value, 1), pair);
    *axes = MAZE_ROW_FIRST;
    if (read_pair(maze_json_get(value, "row r i rowindex row_index"),
                  maze_json_get(value, "col column c j colindex col_index"), pair))
        return true;
    *axes = MAZE_X_FIRST;
    return read_pair(maze_json_get(value, "x posx pos_x xpos x_pos gridx cellx"),
                     maze_json_get(value, "y z posy pos_y ypos y_pos gridy celly"), pair);
}

bool maze_json_size(json_t *object, struct maze_point *size)
{
    json_t *side = maze_json_get(object, "size dimensions grid_size gridsize");
    struct maze_pair pair;

    if (json_is_object(side))
        object = side;
    if (!read_pair(maze_json_get(object, "height rows h"),
                   maze_json_get(object, "width cols columns w"), &pair) &&
        !read_pair(side, side, &pair) &&
        !read_pair(json_array_get(side, 0), json_array_get(side, 1), &pair))
        return false;
    if (MIN(pair.first, pair.second) == 0 || MAX(pair.first, pair.second) > MAZE_ROWS_MAX)
        return false;
    *size = (struct maze_point){pair.first, pair.second};
    return true;
}

static bool add_position(struct maze_header *header, enum maze_end_kind kind, json_t *value)
{
    struct maze_pair pair;
    enum maze_axes axes;

    if (!maze_json_position(value, &pair, &axes) &&
        !maze_json_position(maze_json_get(value, "position pos"), &pair, &axes))
        return false;
    maze_header_add_end(header, kind, pair, axes);
    return true;
}

/* "startX": 1 is read as it would be in a header. */
static void add_coordinate(struct maze_header *header, const char *key, const json_t *value)
{
    char text[80];
    uint64_t number;

    if (!read_whole(value, &number) || !maze_has_word(span_of(key), "x y row col column"))
        return;
    snprintf(text, sizeof text, "%.50s %" PRIu64, key, number);
    maze_header_add_line(header, span_of(text), 0);
}

static void add_own_ends(json_t *object, struct maze_header *header)
{
    const char *key;
    json_t *value;

    json_object_foreach(object, key, value)
    {
        const enum maze_end_kind kind = maze_end_named(span_of(key));

        if (kind == MAZE_NO_END || add_position(header, kind, value))
            continue;
        add_coordinate(header, key, value);
        for (size_t i = 0; i < json_array_size(value); i++)
            add_position(header, kind, json_array_get(value, i));
    }
}

void maze_json_add_ends(json_t *object, struct maze_header *header)
{
    const char *key;
    json_t *value;

    add_own_ends(object, header);
    json_object_foreach(object, key, value) if (header->starts.count + header->goals.count == 0)
        add_own_ends(value, header);
}
