/* Lines and typed grids. Their notes are the most varied, so they go to the other writers too. */
#include "board/formats/canonical.h"
#include "board/view/text.h"
#include "records.h"

static void check_harmless_to_terminals(const struct board_record *record)
{
    struct output text = output_in_memory();

    board_text_write_board(&text, record, (struct board_text_style){.color = false},
                           &(struct board_view_options){0});
    for (size_t i = 0; i < text.len; i++)
        require((uint8_t)text.data[i] >= ' ' || text.data[i] == '\n');
    output_free(&text);
}

static void check(struct board_record *record)
{
    struct error err;

    for (size_t i = 0; i < COUNT(board_formats); i++)
        if (board_formats[i]->write != NULL)
            check_round_trip(record, board_formats[i]);
    check_harmless_to_terminals(record);
    board_record_make_canonical(record, false);
    require(board_record_check_history(record, &err));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_records(data, size, check);
    return 0;
}
