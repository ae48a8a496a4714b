/* What wordfreq and lineindex do alike: turn their options into a plan and a filter. */
#ifndef WORDS_CLI_JOB_H
#define WORDS_CLI_JOB_H

#include "words/cli/messages.h"
#include "words/cli/options.h"

struct word_job {
    struct word_options options; /* Its plan is ready once the job has started. */
    struct word_filter filter;
    struct word_needles needles;
    struct word_messages messages;
};

enum job_input { JOB_READS_TEXT, JOB_READS_TEXT_BY_LANGUAGE, JOB_READS_COUNTS };

/* `options` must have been parsed. Compiles the pattern and reads the lists; exits on misuse. `job`
 * may not move afterwards. After a failure, which has been reported, it must still be ended. */
bool word_job_start(struct word_job *job, enum job_input input);

/* Frees the job and closes `out`. Returns `status`, or worse if a fault was reported. */
enum status word_job_end(struct word_job *job, struct output *out, enum status status);

#endif
