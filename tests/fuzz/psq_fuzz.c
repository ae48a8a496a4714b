/* The files of Gomocup: games and openings. */
#include "board/formats/foreign/offsets.h"
#include "board/formats/foreign/psq.h"
#include "records.h"

static void check(struct board_record *record)
{
    check_round_trip(record, NOTATION_PSQ);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (board_psq_starts(first_line(data, size)) || board_offsets_starts(first_line(data, size)))
        check_records(data, size, check);
    return 0;
}
