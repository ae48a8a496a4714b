#include "board/formats/foreign/obf.h"
#include "records.h"

static void check(struct board_record *record)
{
    check_round_trip(record, NOTATION_OBF);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (board_obf_starts(first_line(data, size)))
        check_records(data, size, check);
    return 0;
}
