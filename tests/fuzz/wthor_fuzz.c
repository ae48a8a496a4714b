#include "records.h"

static void check(struct board_record *record)
{
    check_round_trip(record, &board_format_pgn);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && data[0] < ' ')
        check_records(data, size, check);
    return 0;
}
