#include "unit/board/positions.h"

#include "board/formats/reader.h"
#include "board/games/game.h"
#include "unit/unit.h"

struct board_position start_of(const char *game, int width, int height)
{
    struct board_position start;
    struct board_variant variant;
    struct error err;

    ck_assert(board_variant_parse(span_of(game), &variant, &err));
    ck_assert(board_position_start(&start, variant, width, height, &err));
    return start;
}

void read_one_record(struct board_record *record, struct span text)
{
    struct input in = input_from_memory(text);
    struct error err = {0};
    struct board_reader reader;
    struct board_record extra;

    board_record_init(&extra);
    board_reader_open(&reader, &in, &(struct board_reader_settings){0});
    if (board_reader_next(&reader, record, &err) != READ_RECORD)
        ck_abort_msg("line %zu: %s in\n%.*s", err.line, err.text, (int)text.len, text.text);
    ck_assert_msg(board_reader_next(&reader, &extra, &err) == READ_END,
                  "more than a record in\n%.*s", (int)text.len, text.text);
    board_reader_close(&reader);
    ck_assert(input_close(&in, &err));
    board_record_free(&extra);
}

struct board_position position_of(const char *text)
{
    struct board_record record;

    board_record_init(&record);
    read_one_record(&record, span_of(text));
    board_record_free(&record);
    return record.position;
}
