#include "maze/write/write.h"

#include "maze/drawn/drawing.h"
#include "maze/formats/format.h"
#include "maze/write/canvas.h"

enum { BULK_BYTES = 1 << 20 };

bool maze_check_mark(const char *mark, struct error *err)
{
    struct maze_glyph glyph;

    if (maze_only_glyph(span_of(mark), &glyph) && glyph.text.text == mark && glyph.code > ' ' &&
        (glyph.code < 0x7F || glyph.code > 0x9F))
        return true;
    return error_set(err, "'%s' is not one visible character", mark);
}

/* A path that is drawn already, in whatever symbol, stays if it is as good as ours. */
static bool is_solved_already(const struct maze *maze, const struct maze_path *path,
                              struct maze_method method)
{
    const struct maze_path *drawn = &maze->drawn;
    const bool length_decides =
        maze_algorithm_of(method) == &maze_algorithm_shortest && !maze_is_weighted(&method.rules);
    bool same = true;

    if (!maze->has_trail || drawn->start != path->start || drawn->count != path->count ||
        maze_path_diagonals(drawn) != maze_path_diagonals(path))
        return false;
    for (size_t i = 0; i < path->count; i++)
        same &= maze_path_move(drawn, i) == maze_path_move(path, i);
    return maze_is_goal(&maze->ends, maze_path_end(drawn, &maze->grid)) &&
           (same || length_decides) &&
           (maze->trail_is_exact || maze->drawing == NULL ||
            maze->drawing->roles['o'] != MAZE_IS_TRAIL);
}

/* For a format that has no room for a path. */
static bool redraw(struct output *out, const struct maze *maze, struct maze_pen pen,
                   struct error *err)
{
    const struct maze_text_look look = {maze->grid.step > 1 ? MAZE_STYLE_POSTS : MAZE_STYLE_BLOCK,
                                        pen.color, .mark = pen.mark};
    struct maze_canvas canvas;
    const bool ok = maze_canvas_from_marks(&canvas, maze, err);

    if (ok)
        maze_canvas_draw_text(out, &canvas, look);
    maze_canvas_free(&canvas);
    return ok;
}

bool maze_write(struct output *out, struct maze *maze, const struct maze_path *path,
                struct maze_method method, struct maze_pen pen, struct error *err)
{
    const bool is_redrawn = maze->format->write == NULL && !maze->in_place;
    const bool keeps_trail =
        !method.trace && pen.mark == NULL && path != NULL && is_solved_already(maze, path, method);

    if (!is_redrawn && (path == NULL ? !method.trace : keeps_trail && !pen.color)) {
        output_span(out, maze->text);
        return true;
    }
    if (maze->text.len > BULK_BYTES)
        output_widen_pipe(out);
    if (path != NULL)
        maze_path_mark(path, &maze->grid);
    if (is_redrawn)
        return redraw(out, maze, pen, err);
    if (maze->format->write != NULL)
        return maze->format->write(out, maze, path, err);
    maze_write_in_place(out, maze, pen, keeps_trail);
    return true;
}
