#include "positions.h"

#include "game/game.h"
#include "notation/reader.h"
#include "unit.h"

struct position start_of(const char *game, int width, int height)
{
    struct position start;
    struct variant variant;
    struct error err;

    ck_assert(variant_parse(span_of(game), &variant, &err));
    ck_assert(position_start(&start, variant, width, height, &err));
    return start;
}

void read_one_record(struct record *record, struct span text)
{
    struct input in = input_from_memory(text);
    struct error err = {0};
    struct reader reader;
    struct record extra;

    record_init(&extra);
    reader_open(&reader, &in, &(struct reader_settings){0});
    if (reader_next(&reader, record, &err) != READ_RECORD)
        ck_abort_msg("line %zu: %s in\n%.*s", err.line, err.text, (int)text.len, text.text);
    ck_assert_msg(reader_next(&reader, &extra, &err) == READ_END, "more than a record in\n%.*s",
                  (int)text.len, text.text);
    reader_close(&reader);
    ck_assert(input_close(&in, &err));
    record_free(&extra);
}

struct position position_of(const char *text)
{
    struct record record;

    record_init(&record);
    read_one_record(&record, span_of(text));
    record_free(&record);
    return record.position;
}
