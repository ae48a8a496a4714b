/* worddiff and wordshow, which read counts. */
#include <stdlib.h>
#include <unistd.h>

#include "words/cli/programs.h"
#include "words/report/keyness.h"
#include "words/report/ranking.h"

/* Reports a failure. The caller frees `counts`, after a failure too. */
static bool read_counts(struct word_counts *counts, char **files, enum count_order order,
                        const struct word_observer *observer)
{
    const struct word_plan plan = {
        .files.operands = files,
        .syntax.kernels = word_simd_for(cpu_level()),
        .chunk_bytes = USUAL_CHUNK_BYTES,
        .observer = *observer,
    };
    const struct count_selection selection = {.limits.least = 1, .order = order};
    struct error err;
    const bool ok =
        word_counts_from_records(counts, &plan, &(struct word_filter){0}, &selection, &err);

    if (!ok)
        word_tell_fault(observer, NULL, &err);
    progress_wipe();
    return ok;
}

/* A file that could not be read at all leaves nothing to compare with. */
static bool read_side(struct word_counts *counts, char *file, const struct word_observer *observer)
{
    const struct word_messages *messages = observer->context;

    if (!read_counts(counts, (char *[]){file, NULL}, ORDER_BY_WORD, observer))
        return false;
    if (counts->list.count == 0 && !messages->had_fault)
        report_at(file, 0, "warning: there are no counts here, so every keyness is 0");
    return counts->list.count > 0 || !messages->had_fault;
}

static enum status compare(const struct word_counts *a, const struct word_counts *b,
                           uint64_t each_end, enum word_format format, struct output *out)
{
    struct word_contrasts contrasts;

    if (!word_contrasts_make(&contrasts, &a->list, &b->list)) {
        report("out of memory");
        return STATUS_ERROR;
    }
    word_contrasts_write(&contrasts, each_end, format, out);
    free(contrasts.items);
    return contrasts.count > 0 ? STATUS_OK : STATUS_NO_ANSWER;
}

enum status word_run_worddiff(char *a, char *b, uint64_t each_end, enum word_format format)
{
    const int from_stdin = (strcmp(a, "-") == 0) + (strcmp(b, "-") == 0);
    struct output out = output_to(STDOUT_FILENO);
    struct word_messages messages;
    struct word_counts first, second;

    if (from_stdin > 1)
        report_misuse("standard input can hold only one of the two");

    const struct word_observer observer = word_messages_start(&messages, from_stdin > 0);
    const bool has_first = read_side(&first, a, &observer),
               has_second = read_side(&second, b, &observer);
    const enum status status =
        has_first && has_second ? compare(&first, &second, each_end, format, &out) : STATUS_ERROR;
    word_counts_free(&first);
    word_counts_free(&second);
    return word_messages_end(&messages, &out, status);
}

enum status word_run_wordshow(char **files, uint64_t top, enum ranking_format format)
{
    struct output out = output_to(STDOUT_FILENO);
    struct word_messages messages;
    const struct word_observer observer = word_messages_start(
        &messages, word_options_read_stdin(&(struct path_choice){.operands = files}));
    struct word_counts counts;
    enum status status = STATUS_NO_ANSWER;

    if (top == 0)
        top = format == RANKING_SVG ? USUAL_CHART_ROWS : UINT64_MAX;
    if (read_counts(&counts, files, ORDER_BY_COUNT, &observer) && counts.list.count > 0) {
        const struct word_ranking ranking = word_ranking_of(&counts.list, top);
        (format == RANKING_SVG ? word_ranking_write_svg : word_ranking_write_text)(&ranking, &out);
        status = STATUS_OK;
    }
    word_counts_free(&counts);
    return word_messages_end(&messages, &out, status);
}
