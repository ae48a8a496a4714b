/* Kinds of maze that are recognised only to be refused by name, lest they pass for drawings. */
#include "maze/formats/format.h"
#include "maze/formats/page.h"
#include "maze/text/header.h"
#include "maze/text/lines.h"
#include "maze/text/words.h"

enum { LIST_LINES_MIN = 8, LIST_LINE_BYTES_MAX = 40, NODES_MIN = 6, SLANTS_MIN = 12 };

struct paragraph {
    const struct span *lines;
    size_t count, sampled;
    struct span next; /* The start of the next one, if that has arrived. */
    bool has_options; /* The user has said what its symbols are. */
};

/* A header of levels, rows and columns, above one level of several. */
static bool is_in_levels(struct paragraph text)
{
    uint64_t sides[MAZE_HEADER_NUMBERS_MAX];

    if (text.count < 3 || maze_header_numbers(text.lines[0], sides) != 3)
        return false;

    const struct maze_line_shape shape = maze_shape_of(text.lines[1]);
    const size_t rows = text.count - 1, cols = shape.words > 1 ? shape.words : shape.end;
    return sides[0] > 1 && text.next.len == span_trim(text.lines[1]).len && sides[1] == rows &&
           (sides[2] == cols || sides[2] == shape.end);
}

/* Slashes and backslashes are over a third of all that is drawn. */
static bool has_slanted_walls(struct paragraph text)
{
    size_t slashes = 0, backslashes = 0, drawn = 0;

    for (size_t i = 0; i < text.sampled; i++) {
        for (size_t at = 0; at < MIN(text.lines[i].len, MAZE_SAMPLE_GLYPHS); at++) {
            slashes += text.lines[i].text[at] == '/';
            backslashes += text.lines[i].text[at] == '\\';
            drawn += text.lines[i].text[at] != ' ';
        }
    }
    return !text.has_options && text.count >= 3 && slashes + backslashes >= SLANTS_MIN &&
           MIN(slashes, backslashes) * 6 > drawn;
}

/* Lines of two or three numbers, with too many different ones for the symbols of a narrow maze. */
static bool is_list_of_numbers(struct paragraph text)
{
    uint64_t seen = 0, numbers[MAZE_HEADER_NUMBERS_MAX];

    if (text.has_options || text.count < LIST_LINES_MIN)
        return false;
    for (size_t i = 1; i < text.sampled; i++) {
        const size_t count = text.lines[i].len <= LIST_LINE_BYTES_MAX
                                 ? maze_header_numbers(text.lines[i], numbers)
                                 : 0;

        if (count == 0 || count > 3 || (count == 1 && numbers[0] > text.count))
            return false;
        seen |= (uint64_t)1 << numbers[0] % 64 | (uint64_t)1 << numbers[count - 1] % 64;
    }
    return __builtin_popcountll(seen) >= NODES_MIN;
}

static bool is_dot_graph(struct paragraph text)
{
    struct span rest = text.lines[0], word;

    return span_next_word(&rest, &word) && maze_word_in(word, "graph digraph strict") &&
           span_has(rest, '{');
}

static bool is_markup(struct paragraph text)
{
    const struct span line = span_trim(text.lines[0]);

    return span_starts_with(line, "<?xml") || span_starts_with(line, "<svg") ||
           span_starts_with(line, "<!DOCTYPE") || span_starts_with(line, "<html");
}

static bool is_pickle(struct paragraph text)
{
    const struct span line = text.lines[0];

    return span_starts_with(line, "(dp") || span_starts_with(line, "(lp") ||
           span_is(line, "ccopy_reg") ||
           (span_starts_with(line, "(i") && text.count > 2 && span_starts_with(text.lines[2], "p"));
}

static const struct {
    bool (*test)(struct paragraph text);
    const char *name;
} kinds[] = {
    {is_in_levels, "a maze of several levels"},
    {has_slanted_walls, "a maze of hexagons or other slanted walls"},
    {is_list_of_numbers, "a graph, or a list of coordinates"},
    {is_dot_graph, "a graph"},
    {is_markup, "SVG, XML or HTML"},
    {is_pickle, "a Python pickle"},
};

/* It takes no text, so the rest of the input, which holds more of the same, is skipped. */
static enum maze_reading read_lines(struct maze_page *page, const struct maze_hints *hints,
                                    struct maze *maze, struct error *err)
{
    const size_t count = page->end - page->next;
    const struct paragraph text = {page->lines + page->next, count, MIN(count, MAZE_SAMPLE_LINES),
                                   maze_page_glimpse(page), maze_hints_name_symbols(hints)};

    (void)maze;
    for (size_t i = 0; i < COUNT(kinds); i++) {
        if (kinds[i].test(text)) {
            maze_refuse(err, maze_page_line_number(page, page->next), kinds[i].name);
            error_append(err, " (--input drawn, if it is one)");
            return MAZE_READ_FAULT;
        }
    }
    return MAZE_READ_END;
}

bool maze_refuse(struct error *err, size_t line, const char *kind)
{
    return error_at(err, line, "this is %s; only flat grids of squares are read", kind);
}

const struct maze_format maze_format_unsolved = {.read_lines = read_lines};
