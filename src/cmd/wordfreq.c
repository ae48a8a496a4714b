#include "words/cli/programs.h"

int main(int argc, char **argv)
{
    static const char *const orders[] = {"word", "count", NULL};
    struct wordfreq_options own = {.order = ORDER_NOT_GIVEN, .by = GROUPING_NOT_GIVEN};
    const struct option options[] = {
        {0, "sort", "KEY", "order of the words", STORE_CHOICE(&own.order, orders)},
        {'n', "top", "N", "print only the N most frequent", store_uint64(&own.top, 1, UINT64_MAX)},
        {0, "reverse", NULL, "reverse the order, so that --top gives the rarest",
         store_flag(&own.reverse)},
        {0, "by", "GROUP", "count separately for each", STORE_CHOICE(&own.by, word_grouping_names)},
        {0, "merge", NULL, "sum earlier outputs of wordfreq", store_flag(&own.merge)},
        {0},
    };
    const struct usage usage = {
        .name = "wordfreq",
        .operands = "[FILE...]",
        .summary = "Count how often each word occurs.",
        .examples = "wordfreq -i --stop english --top 10 story.txt\n"
                    "wordfreq --git --part code -w ident --stop keywords --top 20\n"
                    "wordfreq -i --ngram 2 --by file --top 3 chapter*.txt\n"
                    "wordfreq -z -e 'GET (\\S+)' --group 1 -f json access.log*\n",
        .options = options,
    };
    struct word_job job;

    word_options_parse(&job.options, &usage, argc, argv);
    return (int)word_run_wordfreq(&job, &own);
}
