#include "words/cli/programs.h"

int main(int argc, char **argv)
{
    uint64_t each_end = 0;
    enum word_format format = FORMAT_TEXT;
    const struct option options[] = {
        {'n', "top", "N", "print only N words from each end",
         store_uint64(&each_end, 1, UINT64_MAX)},
        {'f', "format", "FORMAT", "form of the output", STORE_CHOICE(&format, word_format_names)},
        {0},
    };
    const struct usage usage = {
        .name = "worddiff",
        .operands = "A B",
        .summary = "Compare two outputs of wordfreq: the words most typical of B come first, those "
                   "of A last.",
        .examples = "worddiff -n 10 old.counts new.counts\n"
                    "wordfreq -i chapter2.txt | worddiff -f tsv book.counts -\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    if (files[0] == NULL || files[1] == NULL || files[2] != NULL)
        report_misuse("give two files of counts, as wordfreq writes them");
    return (int)word_run_worddiff(files[0], files[1], each_end, format);
}
