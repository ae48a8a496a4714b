#include "maze/cli/showing.h"

#include <unistd.h>

#include "base/escape.h"

static bool parse_view(const struct store *store, const char *value, struct error *err)
{
    const struct maze_view **view = store->target;
    int index;

    if (!choice_parse(store->choices, value, &index, err))
        return false;
    *view = maze_views[index];
    return true;
}

struct option maze_option_view(const struct maze_view **view)
{
    static const char *names[MAZE_VIEWS_MAX + 1];

    for (size_t i = 0; maze_views[i] != NULL; i++)
        names[i] = maze_views[i]->name;
    return (struct option){'f',
                           "format",
                           "STYLE",
                           "how to draw; the default is box",
                           {.parse = parse_view, .target = view, .choices = names}};
}

static enum status show(void *context, struct maze *maze, const char *file)
{
    struct maze_showing *showing = context;
    const struct maze_view *view = showing->view;
    struct output *out = showing->filter.out;
    struct error err;

    if (showing->shown++ > 0) {
        if (view->many != NULL) {
            report_at(file, maze->line, "-f %s holds only the first maze; %s", view->name,
                      view->many);
            return STATUS_ERROR;
        }
        output_repeat(out, '\n', view->is_text);
    } else if (showing->poster.title != NULL) {
        escape_terminal(out, span_of(showing->poster.title));
        output_char(out, '\n');
    }
    return view->draw(out, maze, showing->look, &err) ? STATUS_OK : report_error(file, &err);
}

static enum status add_to_poster(void *context, struct maze *maze, const char *file)
{
    struct maze_showing *showing = context;
    struct error err;

    return maze_poster_add(&showing->poster, maze, showing->look, &err) ? STATUS_OK
                                                                        : report_error(file, &err);
}

/* Settles the view, and says whether the mazes go on a sheet. */
static bool check_options(struct maze_showing *showing)
{
    const struct maze_poster *poster = &showing->poster;
    const bool needs_sheet =
        poster->columns > 0 || poster->paper != MAZE_PAPER_FIT || poster->footer != NULL;

    if (showing->view == NULL)
        showing->view = needs_sheet ? &maze_view_svg : maze_views[0];

    const struct maze_view *view = showing->view;
    if (needs_sheet && view != &maze_view_svg)
        report_misuse("--columns, --paper and --footer make a sheet, which needs -f svg");
    if (poster->title != NULL && view != &maze_view_svg && !view->is_text)
        report_misuse("-f %s has no room for a --title; -f svg has", view->name);
    if (showing->look.heat && view == &maze_view_json)
        report_misuse("--heat colours a drawing, and -f json makes none");
    if (view->is_binary && isatty(showing->filter.out->fd))
        report_misuse("-f %s is not written to a terminal; redirect it to a file", view->name);
    return view == &maze_view_svg && (needs_sheet || poster->title != NULL);
}

enum status maze_showing_run(struct maze_showing *showing, char *const *files)
{
    struct maze_filter *filter = &showing->filter;

    filter->process = check_options(showing) ? add_to_poster : show;
    filter->context = showing;
    filter->hints.use = MAZE_TO_SHOW;
    showing->poster.columns = MAX(showing->poster.columns, 1);

    const enum status status = maze_filter_run(filter, files);
    maze_poster_finish(&showing->poster, filter->out);
    return status;
}
