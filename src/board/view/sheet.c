#include "board/view/sheet.h"

#include "board/view/captions.h"
#include "board/view/diagram.h"
#include "board/view/width.h"

#define CAPTION_SIZE 13.0
#define CAPTION_LEADING 18.0
#define CHARACTER_WIDTH 7.4 /* A generous mean for sans-serif letters of that size. */
#define NARROWEST 310.0
#define GUTTER 18.0

void board_sheet_init(struct board_sheet *sheet, int columns)
{
    *sheet = (struct board_sheet){
        .body = output_in_memory(), .title = output_in_memory(), .columns = columns};
}

/* Returns the size of the board and its captions together. */
static struct svg_point write_captions(struct output *out, struct span captions,
                                       struct svg_point size)
{
    const char *style = "text-anchor='start' fill='#111' font-weight='bold'";
    struct span line;

    size.x = MAX(size.x, NARROWEST);
    while (board_text_next_line(&captions, (int)((size.x - DIAGRAM_MARGIN) / CHARACTER_WIDTH),
                                &line)) {
        size.y += CAPTION_LEADING;
        svg_text(out, (struct svg_point){DIAGRAM_MARGIN, size.y}, CAPTION_SIZE, style, line);
        style = "text-anchor='start' fill='#444'";
    }
    return size;
}

void board_sheet_add(struct board_sheet *sheet, const struct board_record *record,
                     const struct board_view_options *options)
{
    struct output captions = output_in_memory();
    struct span first, others;
    struct board_scene scene;

    board_scene_build(&scene, record, options);
    board_captions_write(&captions, &scene);
    if (sheet->title.len == 0 && span_split(output_text(&captions), '\n', &first, &others))
        output_span(&sheet->title, first);
    if (sheet->filled == sheet->columns) {
        sheet->pen = (struct svg_point){0, sheet->size.y};
        sheet->filled = 0;
    }

    svg_begin_group(&sheet->body, sheet->pen, "");
    struct svg_point size = board_diagram_write(&sheet->body, &scene);
    if (!options->no_captions)
        size = write_captions(&sheet->body, output_text(&captions), size);
    svg_end_group(&sheet->body);
    output_release(&sheet->body, &captions);

    sheet->filled++;
    sheet->pen.x += size.x + GUTTER;
    sheet->size.x = MAX(sheet->size.x, sheet->pen.x);
    sheet->size.y = MAX(sheet->size.y, sheet->pen.y + size.y + GUTTER);
}

void board_sheet_finish(struct board_sheet *sheet, struct output *out)
{
    if (sheet->filled > 0) {
        svg_begin(out, sheet->size, output_text(&sheet->title));
        svg_rect(out, (struct svg_point){0, 0}, sheet->size, "fill='#fff'");
        output_append(out, &sheet->body);
        svg_end(out);
    }
    output_free(&sheet->body);
    output_release(out, &sheet->title);
}
