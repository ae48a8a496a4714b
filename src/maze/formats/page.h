#ifndef MAZE_FORMATS_PAGE_H
#define MAZE_FORMATS_PAGE_H

#include "base/input.h"
#include "maze/maze.h"

/* The lines of an input since its last maze, a paragraph at a time. They stay in the input's
 * buffer, to be written back. Give it `in`, and zero the rest. */
struct maze_page {
    struct input *in;
    struct span *lines; /* They move whenever more is read. */
    size_t count;

    /* Indexes of lines. */
    size_t first;            /* The first that no maze has taken: titles and headers begin here. */
    size_t next, end;        /* What is left of the paragraph. */
    size_t ahead, ahead_end; /* The paragraph after it; both 0 until maze_page_peek(). */

    size_t lines_dropped, scanned;
    size_t *offsets, capacity, offsets_capacity;
    const char *base; /* Where the buffer was when `lines` were made. */
};

enum maze_scan { MAZE_SCAN_MORE, MAZE_SCAN_END, MAZE_SCAN_FAULT };

static inline size_t maze_page_line_number(const struct maze_page *page, size_t index)
{
    return page->lines_dropped + index + 1;
}

/* Goes on to the next paragraph, which may have no lines. */
enum maze_scan maze_page_turn(struct maze_page *page, struct error *err);

/* The start of the first line after the paragraph that is not blank. Never waits, so is empty if
 * that has not arrived. */
struct span maze_page_glimpse(struct maze_page *page);

/* Reads the next paragraph that has lines, if there is one, as `ahead`. */
bool maze_page_peek(struct maze_page *page, struct error *err);

/* Makes one paragraph of this and the next, if the line `index` lies in that. */
void maze_page_join(struct maze_page *page, size_t index);

/* Gives the maze its text: the lines before `until`, and the empty one that follows them. */
void maze_page_take(struct maze_page *page, struct maze *maze, size_t until);

/* All that has been scanned and not taken. */
struct span maze_page_rest(const struct maze_page *page);

/* Lets go of the text that has been taken. */
void maze_page_release(struct maze_page *page);

/* Lets go of all lines, and then of `bytes` more, which hold `lines` line ends. */
void maze_page_skip(struct maze_page *page, size_t bytes, size_t lines);

/* Makes `lines` valid again after others have read from the input. */
void maze_page_refresh(struct maze_page *page);

void maze_page_free(struct maze_page *page);

size_t maze_count_newlines(struct span text);

#endif
