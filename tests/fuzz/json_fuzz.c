#include "records.h"

static void check(struct board_record *record)
{
    check_round_trip(record, &board_format_json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (starts_as(&board_format_json, data, size))
        check_records(data, size, check);
    return 0;
}
