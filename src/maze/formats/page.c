#include "maze/formats/page.h"

#include <stdlib.h>

#include "base/memory.h"
#include "maze/text/body.h"

enum {
    LINE_BYTES_MAX = 1 << 30,
    WINDOW_BYTES = 1 << 14,
    GLIMPSE_BYTES = 256,
    LINES_IN_VIEW = 64,
    TITLE_LINES = 100, /* Allowed for, beyond the limit on rows. */
};

void maze_page_refresh(struct maze_page *page)
{
    const char *base = input_buffered(page->in).text;

    for (size_t i = 0; base != page->base && i < page->count; i++)
        page->lines[i].text = base + page->offsets[i];
    page->base = base;
}

static bool byte_is(const struct maze_page *page, size_t at, char c)
{
    return input_need(page->in, at + 1) && input_buffered(page->in).text[at] == c;
}

/* Moves `*at` to the next CR or LF, or to the end of the input. */
static bool find_line_end(const struct maze_page *page, size_t *at, struct error *err)
{
    const size_t line = maze_page_line_number(page, page->count);

    while (input_need(page->in, *at + 1)) {
        const struct span rest = span_after(input_buffered(page->in), *at);
        const char *lf = memchr(rest.text, '\n', MIN(rest.len, WINDOW_BYTES));
        size_t len = lf != NULL ? (size_t)(lf - rest.text) : MIN(rest.len, WINDOW_BYTES);
        const char *cr = memchr(rest.text, '\r', len);

        len = cr != NULL ? (size_t)(cr - rest.text) : len;
        if (memchr(rest.text, '\0', len) != NULL)
            return error_at(
                err, line,
                "no maze: this is binary data, and no picture that tesuji-maze(5) lists");
        *at += len;
        if (cr != NULL || lf != NULL)
            break;
        if (*at - page->scanned > LINE_BYTES_MAX)
            return error_at(err, line, "a line is past the limit of 2^30 bytes");
    }
    return true;
}

static bool add_line(struct maze_page *page, size_t len, struct error *err)
{
    struct span *lines =
        array_reserve(page->lines, &page->capacity, page->count + 1, sizeof *lines);

    if (lines == NULL)
        return error_no_memory(err);
    page->lines = lines;

    size_t *offsets =
        array_reserve(page->offsets, &page->offsets_capacity, page->count + 1, sizeof *offsets);
    if (offsets == NULL)
        return error_no_memory(err);
    page->offsets = offsets;
    maze_page_refresh(page);
    offsets[page->count] = page->scanned;
    lines[page->count++] = (struct span){page->base + page->scanned, len};
    return maze_size_allowed(page->count - MIN(page->count, TITLE_LINES), 1, err);
}

static enum maze_scan scan_line(struct maze_page *page, struct error *err)
{
    size_t at = page->scanned;
    const bool has_more = input_need(page->in, at + 1);

    if (!has_more) {
        maze_page_refresh(page);
        return MAZE_SCAN_END;
    }
    if (!find_line_end(page, &at, err))
        return MAZE_SCAN_FAULT;

    const size_t len = at - page->scanned;
    if (byte_is(page, at, '\r'))
        at += byte_is(page, at + 1, '\r') && byte_is(page, at + 2, '\n') ? 2 : 1;
    at += byte_is(page, at, '\n');
    if (!add_line(page, len, err))
        return MAZE_SCAN_FAULT;
    page->scanned = at;
    return MAZE_SCAN_MORE;
}

/* Whether the last line ends the paragraph that begins at `from`. */
static bool ends_paragraph(const struct maze_page *page, size_t from)
{
    const size_t last = page->count - 1, count = MIN(last - from, LINES_IN_VIEW);
    const struct span line = page->lines[last];

    if (line.len > 0)
        return span_trim(line).len == 0 && maze_looks_finished(page->lines + last - count, count);
    return count == LINES_IN_VIEW || !maze_lacks_an_end(page->lines + last - count, count);
}

static enum maze_scan scan_paragraph(struct maze_page *page, size_t *from, size_t *to,
                                     struct error *err)
{
    enum maze_scan scan;

    *from = *to = page->count;
    while ((scan = scan_line(page, err)) == MAZE_SCAN_MORE && !ends_paragraph(page, *from))
        *to = page->count;
    return scan == MAZE_SCAN_END && *to > *from ? MAZE_SCAN_MORE : scan;
}

enum maze_scan maze_page_turn(struct maze_page *page, struct error *err)
{
    if (page->ahead == page->ahead_end)
        return scan_paragraph(page, &page->next, &page->end, err);
    page->next = page->ahead;
    page->end = page->ahead_end;
    page->ahead = page->ahead_end = 0;
    return MAZE_SCAN_MORE;
}

struct span maze_page_glimpse(struct maze_page *page)
{
    if (page->ahead < page->ahead_end)
        return page->lines[page->ahead];
    while (input_buffered(page->in).len < page->scanned + GLIMPSE_BYTES &&
           input_is_ready(page->in) && input_fill(page->in))
        continue;
    maze_page_refresh(page);

    struct span rest = span_after(input_buffered(page->in), page->scanned);
    size_t len = 0;
    rest.len = MIN(rest.len, GLIMPSE_BYTES);
    while (rest.len > 0 && span_has(span_of(" \t\r\n"), rest.text[0]))
        rest = span_after(rest, 1);
    while (len < rest.len && rest.text[len] != '\n' && rest.text[len] != '\r')
        len++;
    return (struct span){rest.text, len};
}

bool maze_page_peek(struct maze_page *page, struct error *err)
{
    enum maze_scan scan = MAZE_SCAN_MORE;

    while (scan == MAZE_SCAN_MORE && page->ahead == page->ahead_end)
        scan = scan_paragraph(page, &page->ahead, &page->ahead_end, err);
    if (scan != MAZE_SCAN_MORE)
        page->ahead = page->ahead_end = 0;
    return scan != MAZE_SCAN_FAULT;
}

static size_t offset_of(const struct maze_page *page, size_t index)
{
    return index < page->count ? page->offsets[index] : page->scanned;
}

void maze_page_join(struct maze_page *page, size_t index)
{
    if (index >= page->end) {
        page->end = page->ahead_end;
        page->ahead = page->ahead_end = 0;
    }
}

void maze_page_take(struct maze_page *page, struct maze *maze, size_t until)
{
    const size_t from = offset_of(page, page->first);

    maze_page_join(page, until - 1);
    page->next = until;
    page->first = until + (until == page->end && until < page->count);
    maze->text =
        (struct span){input_buffered(page->in).text + from, offset_of(page, page->first) - from};
}

struct span maze_page_rest(const struct maze_page *page)
{
    const size_t from = offset_of(page, page->first);

    return (struct span){input_buffered(page->in).text + from, page->scanned - from};
}

void maze_page_release(struct maze_page *page)
{
    const size_t lines = page->first, bytes = offset_of(page, lines);

    if (lines == 0)
        return;
    input_take(page->in, bytes);
    page->base = input_buffered(page->in).text;
    page->scanned -= bytes;
    page->count -= lines;
    page->lines_dropped += lines;
    for (size_t i = 0; i < page->count; i++) {
        page->offsets[i] = page->offsets[lines + i] - bytes;
        page->lines[i] = (struct span){page->base + page->offsets[i], page->lines[lines + i].len};
    }
    page->first = page->next = page->end = 0;
    if (page->ahead < page->ahead_end) {
        page->ahead -= lines;
        page->ahead_end -= lines;
    }
}

void maze_page_skip(struct maze_page *page, size_t bytes, size_t lines)
{
    page->first = page->count;
    maze_page_release(page);
    input_take(page->in, bytes);
    page->lines_dropped += lines;
}

void maze_page_free(struct maze_page *page)
{
    free(page->lines);
    free(page->offsets);
}

size_t maze_count_newlines(struct span text)
{
    size_t count = 0;

    for (size_t i = 0; i < text.len; i++)
        count += text.text[i] == '\n';
    return count;
}
