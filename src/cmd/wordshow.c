#include "words/cli/programs.h"

int main(int argc, char **argv)
{
    static const char *const formats[] = {"text", "svg", NULL};
    uint64_t top = 0;
    enum ranking_format format = RANKING_TEXT;
    const struct option options[] = {
        {'n', "top", "N", "show only the N most frequent (default all, and 50 in SVG)",
         store_uint64(&top, 1, UINT64_MAX)},
        {'f', "format", "FORMAT", "form of the output", STORE_CHOICE(&format, formats)},
        {0},
    };
    const struct usage usage = {
        .name = "wordshow",
        .operands = "[FILE...]",
        .summary = "Show the output of wordfreq as a ranked table or a bar chart.",
        .examples = "wordfreq -i --stop english story.txt | wordshow -n 10\n"
                    "wordfreq --git -w ident | wordshow -n 30 -f svg >names.svg\n",
        .options = options,
    };
    char **files = options_parse(&usage, argc, argv);

    return (int)word_run_wordshow(files, top, format);
}
