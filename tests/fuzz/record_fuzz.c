/* Lines and typed grids. Their notes are the most varied, so they go to the other writers too. */
#include "notation/canonical.h"
#include "records.h"
#include "view/text.h"

static void check_harmless_to_terminals(const struct record *record)
{
    struct output text = output_in_memory();

    text_write_board(&text, record, (struct text_style){.color = false});
    for (size_t i = 0; i < text.len; i++)
        require((uint8_t)text.data[i] >= ' ' || text.data[i] == '\n');
    output_free(&text);
}

static void check(struct record *record)
{
    struct error err;

    for (enum notation notation = 0; notation < NOTATION_AS_READ; notation++)
        check_round_trip(record, notation);
    check_harmless_to_terminals(record);
    record_make_canonical(record, false);
    require(record_check_history(record, &err));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_records(data, size, check);
    return 0;
}
