#ifndef MAZE_FORMATS_FORMAT_H
#define MAZE_FORMATS_FORMAT_H

#include "base/input.h"
#include "base/output.h"
#include "maze/formats/hints.h"
#include "maze/formats/table.h"

enum maze_reading {
    MAZE_READ_MAZE,
    MAZE_READ_TEXT,  /* What follows the last maze. Only `text`, `line` and `doubts` are set. */
    MAZE_READ_FAULT, /* See `err`. Reading can go on. */
    MAZE_READ_END,
};

struct maze_page;

/* A format is known by its bytes, and has `begins` and `read_bytes`; or by its lines, and has
 * `read_lines`. Either reader sets the maze's form, text, grid and ends. All else is optional. */
struct maze_format {
    const char *name;                  /* NULL if --input cannot name it. */
    const struct maze_format *kind_of; /* Or the format whose name takes it in. */
    bool is_binary;                    /* No empty line is written after it. */

    /* Whether it begins `offset` bytes into what is buffered. May buffer more. */
    bool (*begins)(struct input *in, size_t offset, const struct maze_hints *hints);

    /* Reads from the first buffered byte, and leaves the maze's text buffered. If that is empty
     * after a failure, there is no telling where the next maze would begin. If it has
     * parsed further mazes, it leaves them in the maze's `rest`, and is next called with that. */
    bool (*read_bytes)(struct input *in, const struct maze_hints *hints, struct maze *maze,
                       struct error *err);
    void (*free_rest)(void *rest);

    /* MAZE_READ_END if the page's paragraph holds no such maze. Else it has taken its lines. */
    enum maze_reading (*read_lines)(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err);

    /* The place under the pixel X,Y. */
    bool (*place_of_pixel)(const struct maze *maze, uint64_t x, uint64_t y, size_t *at,
                           struct error *err);

    /* Writes the maze back with `path`, which is NULL if there is none, and with the squares of
     * the grid that are MAZE_TRIED. Without this, a maze is written `in_place`, or else redrawn. */
    bool (*write)(struct output *out, struct maze *maze, const struct maze_path *path,
                  struct error *err);

    void (*free)(struct maze *maze); /* What the format keeps in it. */
};

#define MAZE_DECLARE_FORMAT(name) extern const struct maze_format maze_format_##name;
MAZE_EACH_FORMAT(MAZE_DECLARE_FORMAT)

/* Says that the input is such a `kind` of maze as we do not solve. Returns false. */
bool maze_refuse(struct error *err, size_t line, const char *kind);

/* In the order in which they are tried; ended by NULL. */
extern const struct maze_format *const maze_formats[];

#endif
