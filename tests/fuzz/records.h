#ifndef TESTS_FUZZ_RECORDS_H
#define TESTS_FUZZ_RECORDS_H

/* The promises of the record reader, for any input: a fault has a line and a cause, a record's
 * moves lead to its position, and what we write of a record reads back as that record. */

#include "fuzz.h"
#include "game/game.h"
#include "notation/foreign.h"
#include "notation/reader.h"

static inline struct span first_line(const uint8_t *data, size_t size)
{
    struct span line, rest;

    span_split((struct span){(const char *)data, size}, '\n', &line, &rest);
    return line;
}

static inline void read_only_record(struct record *record, struct span text, struct hints hints)
{
    struct input in = input_from_memory(text);
    struct reader reader;
    struct error err;

    reader_open(&reader, &in, &(struct reader_settings){.hints = hints});
    require(reader_next(&reader, record, &err) == READ_RECORD && reader.warning == NULL);
    require(reader_next(&reader, record, &err) == READ_END);
    reader_close(&reader);
    require(input_close(&in, &err));
}

static inline void check_round_trip(const struct record *record, enum notation notation)
{
    const struct position *position = &record->position;
    struct output first = output_in_memory(), second = output_in_memory();
    struct hints hints = {0};
    struct record again;
    struct error err;

    if (notation == NOTATION_MOVES || notation == NOTATION_PSQ)
        hints = (struct hints){.variant = position_variant(position),
                               .size = {position->width, position->height}};
    record_init(&again);
    if (notation_write(&first, record, notation, &err) && first.len > strlen("\n")) {
        read_only_record(&again, output_text(&first), hints);
        require(memcmp(again.position.stones, position->stones, sizeof position->stones) == 0);
        require(notation_write(&second, &again, notation, &err));
        /* Two formats lose some of the characters of names. */
        if (record->extra.len == 0 || (notation != NOTATION_GGF && notation != NOTATION_PSQ))
            require(first.len == second.len && memcmp(first.data, second.data, first.len) == 0);
    }
    record_free(&again);
    output_free(&first);
    output_free(&second);
}

static inline struct hints hints_for(size_t size)
{
    static const struct game *const games[] = {&game_othello, &game_renju, &game_ttt};
    struct hints hints = {.has_turn = size % 5 == 0, .turn = SIDE_O};

    if (size % 8 < COUNT(games))
        hints.variant = variant_of(games[size % 8]);
    return hints;
}

static inline void check_records(const uint8_t *data, size_t size,
                                 void (*check)(struct record *record))
{
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct reader reader;
    struct record record;
    struct error err;

    record_init(&record);
    reader_open(&reader, &in, &(struct reader_settings){.hints = hints_for(size)});
    for (enum reading reading; (reading = reader_next(&reader, &record, &err)) != READ_END;) {
        if (reading == READ_BAD) {
            require(err.line > 0 && err.line <= in.line && err.text[0] != '\0');
        } else {
            require(record_check_history(&record, &err));
            check(&record);
        }
    }
    reader_close(&reader);
    record_free(&record);
    input_close(&in, &err);
}

#endif
