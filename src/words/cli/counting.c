/* wordfreq and lineindex, which read text. */
#include <unistd.h>

#include "words/cli/programs.h"

static struct count_selection selection_for(const struct wordfreq_options *options,
                                            struct count_limits limits)
{
    const enum count_order usual = options->top > 0 ? ORDER_BY_COUNT : ORDER_BY_WORD;

    return (struct count_selection){
        .by = options->by != GROUPING_NOT_GIVEN ? (enum word_grouping)(BY_FILE + options->by)
                                                : BY_NOTHING,
        .limits = limits,
        .top = options->top,
        .order = options->order != ORDER_NOT_GIVEN ? (enum count_order)options->order : usual,
        .reverse = options->reverse,
    };
}

enum status word_run_wordfreq(struct word_job *job, const struct wordfreq_options *options)
{
    const struct count_selection selection = selection_for(options, job->options.limits);
    const enum job_input text =
        selection.by == BY_LANGUAGE ? JOB_READS_TEXT_BY_LANGUAGE : JOB_READS_TEXT;
    struct output out = output_to(STDOUT_FILENO);
    struct word_counts counts;
    struct error err;
    enum status status;

    if (!word_job_start(job, options->merge ? JOB_READS_COUNTS : text))
        return word_job_end(job, &out, STATUS_ERROR);
    if ((options->merge ? word_counts_from_records : word_counts_from_text)(
            &counts, &job->options.plan, &job->filter, &selection, &err)) {
        progress_wipe();
        word_counts_write(&counts, job->options.format, &out);
        status = counts.list.count > 0 ? STATUS_OK : STATUS_NO_ANSWER;
    } else {
        status = report_error(NULL, &err);
    }
    word_counts_free(&counts);
    return word_job_end(job, &out, status);
}

enum status word_run_lineindex(struct word_job *job, struct word_index_style style)
{
    const struct word_plan *plan = &job->options.plan;
    struct output out = output_to(STDOUT_FILENO);
    struct word_index index;
    struct error err;

    if (style.excerpt.width != UINT64_MAX && !style.with_context)
        report_misuse("--width needs --context");
    if (!word_job_start(job, JOB_READS_TEXT))
        return word_job_end(job, &out, STATUS_ERROR);
    style.format = job->options.format;
    style.limits = job->options.limits;
    style.with_files |= plan->files.recursive || plan->files.list != NULL ||
                        (plan->files.operands[0] != NULL && plan->files.operands[1] != NULL);

    bool ok = word_index_build(&index, &style, plan, &job->filter, &err);
    progress_wipe();
    ok = ok && word_index_write(&index, plan->workers, &out, &err);

    const enum status status = index.words.count > 0 ? STATUS_OK : STATUS_NO_ANSWER;
    word_index_free(&index);
    return word_job_end(job, &out, ok ? status : report_error(NULL, &err));
}
