#ifndef BOARD_CLI_RECORDS_H
#define BOARD_CLI_RECORDS_H

#include "board/formats/reader.h"
#include "cli/options.h"
#include "cli/report.h"

/* What the board programs share: their options for reading and writing, and their loop. */

const char *const *board_game_names(void); /* Ended by NULL. */

struct option board_option_game(struct hints *hints);
struct option board_option_turn(struct hints *hints);
struct option board_option_size(struct board_size *size);

/* The start that a GAME operand, --size and --turn describe. Exits on misuse. */
struct board_position board_start_from_operand(const char *game, struct board_size size,
                                               const struct hints *hints);

/* Both set `*format` to NULL, for a grid if the record came as one and otherwise a line. The first
 * offers the formats that hold any record, and the second all that can be written. */
struct option board_option_format(const struct board_format **format);
struct option board_option_any_format(const struct board_format **format);

/* The format holds any record, or is NULL. */
void board_record_write_as(struct output *out, const struct board_record *record,
                           const struct board_format *format);

/* Whether there are other records to keep the other threads busy. */
enum company { COMPANY_NONE, COMPANY_BEFORE, COMPANY_AFTER };

/* One record on its way through a filter. */
struct job {
    struct board_record *record; /* The filter may change it. */
    uint64_t index;              /* Counts all the records of all the files, from 0. */
    unsigned worker;             /* Below `jobs`. Calls with the same number never overlap. */
    enum company company;
    const char *file;
    size_t line;
    struct output *out;
    struct error err; /* To fill when the outcome is STATUS_ERROR; the loop reports it. */
    bool is_last;     /* Set this if the filter can take no more records. */
};

struct board_record_filter {
    enum status (*process)(struct job *job, void *context);
    void *context;
    struct board_reader_settings reading;
    unsigned jobs; /* Above 1, records are processed at once and written in order. */
    bool slow;     /* Each answer is worth a write of its own. */
};

/* Runs the filter on each record of `paths`, or of standard input if there are none. Reports bad
 * records and goes on. Returns the worst status. */
enum status board_records_each(char *const *paths, const struct board_record_filter *filter,
                               struct output *out);

enum status board_records_each_in(const char *path, const struct board_record_filter *filter,
                                  struct output *out);

/* The same to standard output, which it finishes. */
enum status board_records_filter(char *const *paths, const struct board_record_filter *filter);

#endif
