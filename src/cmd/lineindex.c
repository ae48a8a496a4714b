#include "words/cli/programs.h"

int main(int argc, char **argv)
{
    struct word_index_style style = {.excerpt.width = UINT64_MAX};
    enum color_mode color;
    const struct option options[] = {
        {'H', "with-filename", NULL, "name the file even if there is only one",
         store_flag(&style.with_files)},
        {0, "context", NULL, "print file:line:column: and the line for each occurrence",
         store_flag(&style.with_context)},
        {0, "width", "N", "with --context, print at most N characters on each side of the word",
         store_uint64(&style.excerpt.width, 0, UINT32_MAX)},
        option_color(&color),
        {0},
    };
    const struct usage usage = {
        .name = "lineindex",
        .operands = "[FILE...]",
        .summary = "List the lines on which each word occurs.",
        .examples = "lineindex -i --stop english story.txt\n"
                    "lineindex --git -w ident --part code --find malloc --context\n",
        .options = options,
    };
    struct word_job job;

    word_options_parse(&job.options, &usage, argc, argv);
    style.excerpt.is_coloured = color_wanted(color);
    return (int)word_run_lineindex(&job, style);
}
