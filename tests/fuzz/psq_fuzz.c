/* The files of Gomocup: games and openings. */
#include "notation/offsets.h"
#include "notation/psq.h"
#include "records.h"

static void check(struct record *record)
{
    check_round_trip(record, NOTATION_PSQ);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (psq_starts(first_line(data, size)) || offsets_starts(first_line(data, size)))
        check_records(data, size, check);
    return 0;
}
