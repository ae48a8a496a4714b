#include <unistd.h>

#include "base/clock.h"
#include "board/cli/records.h"
#include "board/view/sheet.h"
#include "board/view/text.h"

enum picture { PICTURE_TEXT, PICTURE_SVG };

struct show {
    enum picture picture;
    struct board_text_style style;
    struct board_view_options options;
    int64_t delay_ns;
    bool in_place, has_begun;
    struct board_sheet sheet;
};

static enum status show_record(struct job *job, void *context)
{
    static const char clear_screen[] = "\033[H\033[J";
    struct show *show = context;

    if (show->picture == PICTURE_SVG) {
        board_sheet_add(&show->sheet, job->record, &show->options);
        return STATUS_OK;
    }
    if (show->delay_ns > 0 && show->has_begun && output_flush(job->out))
        clock_sleep_ns(show->delay_ns);
    if (show->in_place)
        output_string(job->out, clear_screen);
    board_text_write_board(job->out, job->record, show->style, &show->options);
    show->has_begun = true;
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    static const char *const pictures[] = {"text", "svg", NULL};
    struct show show = {.picture = PICTURE_TEXT, .options.top = 32};
    struct board_record_filter filter = {.process = show_record, .context = &show};
    enum color_mode color;
    int columns = 3;
    const struct option options[] = {
        {'f', "format", "FORMAT", "kind of picture", STORE_CHOICE(&show.picture, pictures)},
        {0, "delay", "TIME", "pause between boards, to watch a game",
         store_time(&show.delay_ns, 0)},
        {0, "columns", "N", "boards in each row of an SVG sheet (3)", store_int(&columns, 1, 1000)},
        {0, "line", NULL, "number the moves of pv on the board, in place of scores",
         store_flag(&show.options.line)},
        {0, "top", "N", "draw only the N best scores (32); 0 for all",
         store_int(&show.options.top, 0, SQUARE_LIMIT)},
        {0, "no-numbers", NULL, "leave out the numbers of moves",
         store_flag(&show.options.no_numbers)},
        {0, "no-captions", NULL, "leave out the text below each board",
         store_flag(&show.options.no_captions)},
        option_color(&color),
        board_option_game(&filter.reading.hints),
        board_option_turn(&filter.reading.hints),
        board_option_size(&filter.reading.hints.size),
        {0},
    };
    const struct usage usage = {
        .name = "board-show",
        .operands = "[FILE...]",
        .summary = "Draw each position for people, as text or as SVG.",
        .examples = "echo f5d6c3 | board-show\n"
                    "board-convert --each game.sgf | board-show --delay 500ms\n"
                    "echo f5d6c3 | board-pick -p analysis | board-show -f svg > board.svg\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);
    struct output out = output_to(STDOUT_FILENO);

    show.style.color = color_wanted(color);
    show.style.unicode = show.style.color && board_text_locale_is_utf8();
    show.in_place = show.delay_ns > 0 && show.style.color && isatty(STDOUT_FILENO);
    board_sheet_init(&show.sheet, columns);

    const enum status status = board_records_each(files, &filter, &out);
    board_sheet_finish(&show.sheet, &out);
    return (int)finish_output(&out, status);
}
