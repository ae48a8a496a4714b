/* What wordfreq and lineindex share: the options that choose files and words, and the messages. */
#ifndef WORDS_CLI_JOB_H
#define WORDS_CLI_JOB_H

#include "cli/options.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "words/count/filter.h"
#include "words/field.h"
#include "words/files/parallel_scan.h"

enum { WORD_JOB_MAX_OWN_OPTIONS = 8 };

struct word_job {
    struct word_parallel_scan_plan plan;
    struct word_filter filter;
    enum word_format format;
    bool chooses_words; /* --word, --regexp or --part was given */

    struct string_list include, exclude;
    struct progress progress;
    _Atomic uint64_t bytes_read;
    atomic_bool had_fault;
};

/* Parses the command line, by the program's own options in `usage` and the shared ones, and reads
 * the word lists. Exits on misuse. `job` may not move afterwards. After a failure, which has been
 * reported, it must still be ended. */
bool word_job_start(struct word_job *job, const struct usage *usage, int argc, char **argv);

/* Frees the job and closes `out`. Returns `status`, or worse if anything was reported. */
enum status word_job_end(struct word_job *job, struct output *out, enum status status);

#endif
