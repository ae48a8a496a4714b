/* One line of counts, in each format of tesuji-counts(5). */
#ifndef WORDS_FORMATS_COUNT_RECORD_H
#define WORDS_FORMATS_COUNT_RECORD_H

#include "words/formats/field.h"

enum word_grouping { BY_NOTHING, BY_FILE, BY_DIRECTORY, BY_LANGUAGE };

/* From BY_FILE on, and ended by NULL. They are the keys in JSON too. */
extern const char *const word_grouping_names[];

struct count_record {
    struct span word;
    uint64_t count;
    struct span group; /* empty for BY_NOTHING */
};

/* The word must lie in an arena. */
void word_count_record_write(struct output *out, enum word_format format, enum word_grouping by,
                             const struct count_record *record);

struct count_record_reader {
    enum word_grouping by;     /* The group that each line must have. Any other is ignored. */
    enum word_format format;   /* of the last line */
    struct output word, group; /* hold the text of the last record */
};

struct count_record_reader word_count_record_reader(enum word_grouping by);

/* Reads a line of any format. The word is valid UTF-8, and not empty. */
bool word_count_record_read(struct count_record_reader *reader, struct span line,
                            struct count_record *record, struct error *err);

void word_count_record_reader_free(struct count_record_reader *reader);

#endif
