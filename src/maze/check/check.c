#include "maze/check/check.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/grid_text.h"
#include "maze/check/overlay.h"
#include "maze/check/walk.h"
#include "maze/formats/reader.h"

struct checker {
    const struct maze_puzzle *puzzle;
    struct maze_verdict_sink sink;
};

/* A text, read as a list of moves or positions. */
struct list {
    struct span text;
    struct maze_verdict verdict; /* On all its lines, as one path. */
    size_t first_line, path_lines, other_lines;
    size_t other_line;    /* The first that is no part of a path. */
    bool has_whole_line;  /* Some line is a right answer by itself. */
    bool looks_like_path; /* And not like a grid of numbers. */
};

static bool is_empty(const struct maze_listing *listing)
{
    return listing->count == 0 && listing->moves.count == 0 && !listing->says_none;
}

/* With `sink`, hands over a verdict for each line that may be a path. Else only looks for one that
 * is right. False if memory runs out. */
static bool check_each_line(const struct maze_puzzle *puzzle, struct list *list,
                            const struct maze_verdict_sink *sink)
{
    struct input in = input_from_memory(list->text);
    struct error err;
    struct span line;
    bool ok = true;

    while (ok && input_line(&in, &line)) {
        struct maze_listing listing = {0};
        struct maze_verdict verdict;

        maze_listing_add(&listing, line, puzzle->rules.diagonal);
        ok = maze_check_listing(puzzle, &listing, &verdict);
        if (ok && !is_empty(&listing) && listing.count != 2) {
            list->has_whole_line |= verdict.grade != MAZE_WRONG;
            if (sink != NULL)
                sink->take(sink->context, &verdict, in.line);
        }
        maze_listing_free(&listing);
    }
    return input_close(&in, &err) && ok;
}

static bool begins_at_start(const struct maze *maze, const struct maze_listing *listing)
{
    const struct maze_point start = maze_cell_of(&maze->grid, maze->ends.start);

    return listing->count > 0 && (size_t)listing->numbers[0] == start.row &&
           (size_t)listing->numbers[1] == start.col;
}

/* False if memory runs out. */
static bool read_list(const struct maze_puzzle *puzzle, struct list *list)
{
    struct input in = input_from_memory(list->text);
    struct maze_listing listing = {0};
    struct error err;
    struct span line;
    size_t widest = 0;

    while (input_line(&in, &line)) {
        const size_t before = listing.count;

        if (span_trim(line).len == 0 || grid_text_is_fence(line))
            continue;
        if (maze_listing_add(&listing, line, puzzle->rules.diagonal)) {
            list->first_line = list->path_lines++ == 0 ? in.line : list->first_line;
            widest = MAX(widest, listing.count - before);
        } else if (list->other_lines++ == 0) {
            list->other_line = in.line;
        }
    }
    list->looks_like_path =
        list->path_lines > list->other_lines &&
        (widest <= 2 || list->path_lines == 1 || begins_at_start(puzzle->maze, &listing));

    const bool ok = input_close(&in, &err) && maze_check_listing(puzzle, &listing, &list->verdict);
    if (ok && is_empty(&listing) && list->other_lines > 0)
        maze_reject(&list->verdict, "line %zu is not moves, positions or a drawing of the maze",
                    list->other_line);
    else if (ok && list->verdict.grade == MAZE_WRONG && list->other_lines > 0)
        error_append(&list->verdict.fault, "; line %zu was skipped", list->other_line);
    maze_listing_free(&listing);
    return ok && (list->path_lines < 2 || check_each_line(puzzle, list, NULL));
}

static bool is_right(const struct list *list)
{
    return list->has_whole_line || list->verdict.grade != MAZE_WRONG;
}

static bool hand_over_list(const struct checker *checker, struct list *list, struct error *err)
{
    if (list->has_whole_line)
        return check_each_line(checker->puzzle, list, &checker->sink) || error_no_memory(err);
    checker->sink.take(checker->sink.context, &list->verdict, MAX(list->first_line, 1));
    return true;
}

static bool has_marks(const struct maze *answer)
{
    for (size_t at = 0; answer->trail.words != NULL && at < maze_grid_size(&answer->trail); at++)
        if (maze_get(&answer->trail, at) == MAZE_PATH)
            return true;
    return false;
}

/* Programs often print the bare maze before their answer, so a drawing with no marks is held back,
 * and counts only if nothing better follows. */
struct drawings {
    size_t handed_over;
    struct maze_verdict held;
    size_t held_line; /* 0 if none is. */
    bool is_other_picture, has_fault;
    struct error fault; /* The first in reading. */
};

static bool take_drawing(const struct checker *checker, const struct list *list,
                         const struct maze *answer, struct drawings *drawings)
{
    const bool fits = maze_fits_puzzle(checker->puzzle, answer);
    struct maze_verdict verdict;

    drawings->is_other_picture |= !fits && answer->picture != NULL;
    if (!fits && list->looks_like_path)
        return true;
    if (!maze_check_drawing(checker->puzzle, answer, &verdict))
        return false;
    if (fits && (has_marks(answer) || verdict.grade != MAZE_WRONG)) {
        checker->sink.take(checker->sink.context, &verdict, answer->line);
        drawings->handed_over++;
    } else if (drawings->held_line == 0) {
        drawings->held = verdict;
        drawings->held_line = MAX(answer->line, 1);
    }
    return true;
}

/* False if memory runs out. */
static bool read_drawings(const struct checker *checker, const struct maze_hints *hints,
                          struct span text, const struct list *list, struct drawings *drawings)
{
    struct input in = input_from_memory(text);
    struct maze_reader reader = {.in = &in, .hints = hints};
    struct error err;
    bool ok = true;

    for (enum maze_reading reading = MAZE_READ_MAZE; ok && reading != MAZE_READ_END;) {
        struct maze answer;

        reading = maze_read(&reader, &answer, &err);
        if (reading == MAZE_READ_MAZE)
            ok = take_drawing(checker, list, &answer, drawings);
        if (reading == MAZE_READ_FAULT && strstr(err.text, "out of memory") != NULL)
            ok = false;
        if (reading == MAZE_READ_FAULT && !drawings->has_fault && answer.format != NULL) {
            drawings->has_fault = true;
            drawings->fault = err;
        }
        maze_free(&answer);
    }
    maze_reader_free(&reader);
    return input_close(&in, &err) && ok;
}

static bool check_text(const struct checker *checker, const struct maze_hints *hints,
                       struct span text, struct list *list, struct error *err)
{
    struct drawings drawings = {0};

    if (!read_list(checker->puzzle, list))
        return error_no_memory(err);
    if (is_right(list) && list->other_lines == 0)
        return hand_over_list(checker, list, err);
    if (!read_drawings(checker, hints, text, list, &drawings))
        return error_no_memory(err);
    if (drawings.is_other_picture && drawings.handed_over == 0) {
        struct maze_hints by_cells = *hints; /* It may be a large picture of a small maze. */

        by_cells.unit = MAZE_IN_CELLS;
        if (!read_drawings(checker, &by_cells, text, list, &drawings))
            return error_no_memory(err);
    }
    if (drawings.handed_over > 0)
        return true;
    if (span_has(text, '\0') && drawings.held_line == 0)
        return drawings.has_fault ? (*err = drawings.fault, false)
                                  : error_at(err, 1, "binary data, and no picture of a maze");
    if (drawings.held_line == 0 && drawings.has_fault && !list->looks_like_path) {
        maze_reject(&drawings.held, "the drawing cannot be read: %s", drawings.fault.text);
        drawings.held_line = MAX(drawings.fault.line, 1);
    }
    if (drawings.held_line == 0 || is_right(list))
        return hand_over_list(checker, list, err);
    checker->sink.take(checker->sink.context, &drawings.held, drawings.held_line);
    return true;
}

/* Adds a line for the path in a value, unless that is a whole maze. */
static void write_path_of(const json_t *root, struct output *lines)
{
    static const char *const keys[] = {"path", "moves", "solution"};
    const json_t *value = json_is_array(root) ? root : NULL;

    for (size_t i = 0; i < COUNT(keys) && value == NULL && !json_object_get(root, "grid"); i++)
        value = json_object_get(root, keys[i]);

    char *text = value != NULL ? json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY) : NULL;
    if (text != NULL)
        output_format(lines, "%s\n", text);
    free(text);
}

/* The text may be one array, or have objects among other lines. */
static void write_paths_in_json(struct span text, struct output *lines)
{
    errno = 0; /* Jansson reports some failures to allocate as faults of syntax. */
    while (text.len > 0 && errno != ENOMEM) {
        const char *object = memchr(text.text, '{', text.len);
        json_error_t error;

        if (object != NULL)
            text = span_after(text, (size_t)(object - text.text));

        json_t *root =
            json_loadb(text.text, text.len, object != NULL ? JSON_DISABLE_EOF_CHECK : 0, &error);
        const bool goes_on = root != NULL && object != NULL && error.position > 0;
        write_path_of(root, lines);
        json_decref(root);
        text = span_after(text, goes_on ? (size_t)error.position : text.len);
    }
    if (errno == ENOMEM)
        output_fail(lines, ENOMEM);
}

bool maze_check(const struct maze_puzzle *puzzle, struct maze_hints hints, struct span text,
                struct maze_verdict_sink sink, struct error *err)
{
    const struct checker checker = {puzzle, sink};
    struct output paths = output_in_memory();

    hints.puzzle = puzzle->maze;
    hints.use = MAZE_TO_SHOW;
    hints.format = NULL;
    hints.strict = false;
    write_paths_in_json(text, &paths);

    struct list list = {.text = paths.len > 0 ? output_text(&paths) : text};
    const bool ok =
        output_ok(&paths) ? check_text(&checker, &hints, text, &list, err) : error_no_memory(err);
    output_free(&paths);
    return ok;
}
