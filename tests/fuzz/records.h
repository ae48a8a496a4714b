#ifndef TESTS_FUZZ_RECORDS_H
#define TESTS_FUZZ_RECORDS_H

/* The promises of the record reader, for any input: a fault has a line and a cause, a record's
 * moves lead to its position, and what we write of a record reads back as that record. */

#include "board/formats/reader.h"
#include "board/games/game.h"
#include "fuzz.h"

static inline bool starts_as(const struct board_format *format, const uint8_t *data, size_t size)
{
    struct span line, rest;

    span_split((struct span){(const char *)data, size}, '\n', &line, &rest);
    line = span_trim(line);
    return line.len > 0 && format->starts(line, &(struct hints){0});
}

static inline void read_only_record(struct board_record *record, struct span text,
                                    struct hints hints)
{
    struct input in = input_from_memory(text);
    struct board_reader reader;
    struct error err;

    board_reader_open(&reader, &in, &(struct board_reader_settings){.hints = hints});
    require(board_reader_next(&reader, record, &err) == READ_RECORD);
    require(reader.warning == NULL || reader.told_of_lone_move);
    require(board_reader_next(&reader, record, &err) == READ_END);
    board_reader_close(&reader);
    require(input_close(&in, &err));
}

static inline void check_round_trip(const struct board_record *record,
                                    const struct board_format *format)
{
    const struct board_position *position = &record->position;
    struct output first = output_in_memory(), second = output_in_memory();
    struct hints hints = {0};
    struct board_record again;
    struct error err;

    if (format->needs_usual_start)
        hints = (struct hints){.variant = board_position_variant(position),
                               .size = {position->width, position->height}};
    board_record_init(&again);
    if (board_format_write(format, &first, record, &err) && first.len > strlen("\n")) {
        read_only_record(&again, output_text(&first), hints);
        require(memcmp(again.position.stones, position->stones, sizeof position->stones) == 0);
        require(board_format_write(format, &second, &again, &err));
        /* These lose some characters of notes, and OBF all scores but the best. */
        if ((record->extra.len == 0 ||
             (format != &board_format_ggf && format != &board_format_psq &&
              format != &board_format_json)) &&
            (record->scores.count == 0 || format != &board_format_obf))
            require(first.len == second.len && memcmp(first.data, second.data, first.len) == 0);
    }
    board_record_free(&again);
    output_free(&first);
    output_free(&second);
}

static inline struct hints hints_for(size_t size)
{
    static const struct board_game *const games[] = {&board_game_othello, &board_game_renju,
                                                     &board_game_ttt};
    struct hints hints = {.has_turn = size % 5 == 0, .turn = SIDE_O};

    if (size % 8 < COUNT(games))
        hints.variant = board_variant_of(games[size % 8]);
    return hints;
}

static inline void check_records(const uint8_t *data, size_t size,
                                 void (*check)(struct board_record *record))
{
    struct input in = input_from_memory((struct span){(const char *)data, size});
    struct board_reader reader;
    struct board_record record;
    struct error err;

    board_record_init(&record);
    board_reader_open(&reader, &in, &(struct board_reader_settings){.hints = hints_for(size)});
    for (enum reading reading; (reading = board_reader_next(&reader, &record, &err)) != READ_END;) {
        if (reading == READ_BAD) {
            require((err.line > 0 || !reader.is_text) && err.line <= in.line &&
                    err.text[0] != '\0');
        } else {
            require(board_record_check_history(&record, &err));
            check(&record);
        }
    }
    board_reader_close(&reader);
    board_record_free(&record);
    input_close(&in, &err);
}

#endif
