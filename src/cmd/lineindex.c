#include <unistd.h>

#include "words/cli/job.h"
#include "words/index/index.h"

static enum status list_lines(const struct word_job *job, struct word_index_style style,
                              struct output *out)
{
    const struct path_choice *files = &job->plan.files;
    struct word_index index;
    struct error err;

    style.format = job->format;
    style.with_files |= files->recursive || files->list != NULL ||
                        (files->operands[0] != NULL && files->operands[1] != NULL);

    bool ok = word_index_build(&index, &style, &job->plan, &job->filter, &err);
    progress_wipe();
    ok = ok && word_index_write(&index, job->plan.workers, out, &err);

    const enum status status = index.words.count > 0 ? STATUS_OK : STATUS_NO_ANSWER;
    word_index_free(&index);
    return ok ? status : report_error(NULL, &err);
}

int main(int argc, char **argv)
{
    struct word_index_style style = {0};
    const struct option options[] = {
        {'H', "with-filename", NULL, "name the file even if there is only one",
         store_flag(&style.with_files)},
        {0, "context", NULL, "print file:line:column: and the line for each occurrence",
         store_flag(&style.with_context)},
        {0},
    };
    const struct usage usage = {
        .name = "lineindex",
        .operands = "[FILE...]",
        .summary = "List the lines on which each word occurs.",
        .examples = "lineindex -i --stop english story.txt\n"
                    "lineindex -r -w ident --part code --find malloc --context src\n",
        .options = options,
    };
    struct output out = output_to(STDOUT_FILENO);
    struct word_job job;
    const bool ready = word_job_start(&job, &usage, argc, argv);

    return (int)word_job_end(&job, &out, ready ? list_lines(&job, style, &out) : STATUS_ERROR);
}
