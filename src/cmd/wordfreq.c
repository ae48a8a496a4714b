#include <unistd.h>

#include "words/cli/job.h"
#include "words/count/counts.h"

static enum status count(const struct word_job *job, bool merge,
                         const struct count_selection *selection, struct output *out)
{
    struct word_list counts;
    struct error err;
    enum status status;

    if ((merge ? word_counts_from_tsv : word_counts_from_text)(&counts, &job->plan, &job->filter,
                                                               &err) &&
        word_counts_select(&counts, selection, &err)) {
        progress_wipe();
        word_counts_write(&counts, job->format, out);
        status = counts.count > 0 ? STATUS_OK : STATUS_NO_ANSWER;
    } else {
        status = report_error(NULL, &err);
    }
    word_list_free(&counts);
    return status;
}

int main(int argc, char **argv)
{
    static const char *const orders[] = {"word", "count", NULL};
    struct count_selection selection = {.min_count = 1};
    int order = -1;
    bool merge = false;
    const struct option options[] = {
        {0, "sort", "KEY", "order of the words", STORE_CHOICE(&order, orders)},
        {'n', "top", "N", "print only the N most frequent",
         store_uint64(&selection.top, 1, UINT64_MAX)},
        {0, "min-count", "N", "leave out words seen fewer than N times",
         store_uint64(&selection.min_count, 0, UINT64_MAX)},
        {0, "merge", NULL, "sum earlier outputs of -f tsv", store_flag(&merge)},
        {0},
    };
    const struct usage usage = {
        .name = "wordfreq",
        .operands = "[FILE...]",
        .summary = "Count how often each word occurs.",
        .examples = "wordfreq -i --stop english --top 10 story.txt\n"
                    "wordfreq -r --include '*.c' --part code -w ident --stop c --top 20 src\n"
                    "wordfreq -e '#\\w+' -f json posts.txt\n",
        .options = options,
    };
    struct output out = output_to(STDOUT_FILENO);
    struct word_job job;
    const bool ready = word_job_start(&job, &usage, argc, argv);

    if (merge && job.chooses_words)
        report_misuse("--merge reads counts, so --word, --regexp and --part do not apply");
    if (order >= 0)
        selection.order = (enum count_order)order;
    else if (selection.top > 0)
        selection.order = ORDER_BY_COUNT;
    return (int)word_job_end(&job, &out,
                             ready ? count(&job, merge, &selection, &out) : STATUS_ERROR);
}
