#include "words/cli/job.h"

#include "words/cli/advice.h"
#include "words/cli/lists.h"
#include "words/scan/needles.h"
#include "words/scan/urls.h"
#include "words/unicode.h"

static bool prepare_syntax(struct word_options *options, struct error *err)
{
    struct word_syntax *syntax = &options->plan.syntax;

    syntax->kernels = word_simd_for(cpu_level());
    syntax->rule = word_rule_for(options->kind != KIND_NOT_GIVEN ? (enum word_kind)options->kind
                                                                 : WORD_LETTERS);
    if (options->skips_urls && (options->plan.urls = word_urls_pattern(err)) == NULL)
        return false;
    if (options->pattern == NULL)
        return true;
    syntax->pattern = word_pattern_compile(span_of(options->pattern), options->ignores_case, err);
    return syntax->pattern != NULL &&
           (options->group == NULL ||
            word_pattern_choose_group(syntax->pattern, options->group, err));
}

static bool prepare_filter(struct word_job *job, enum job_input input, struct error *err)
{
    const struct word_options *options = &job->options;
    const struct word_syntax *syntax = &options->plan.syntax;
    const bool drops_soft_hyphens = input != JOB_READS_COUNTS && syntax->pattern == NULL &&
                                    word_rule_joins_invisibles(&syntax->rule);

    job->filter = (struct word_filter){
        .spelling = {options->ignores_case, drops_soft_hyphens},
        .has_runs = options->plan.ngram > 1,
        .min_length = options->min_length,
    };
    for (size_t i = 0; i < options->find.count; i++)
        if (!word_filter_add_word(&job->filter, &job->filter.kept, span_of(options->find.items[i]),
                                  err))
            return false;
    return input == JOB_READS_COUNTS || word_advise_on_finds(options, job->filter.spelling) ||
           error_no_memory(err);
}

/* A line of ASCII holds a word only as it is spelled, but for case. Any other line is searched.
 * A word beyond ASCII whose spelling is ASCII, as with a Kelvin sign, would need a needle too. */
static bool add_needle(struct word_job *job, struct span word)
{
    struct word_speller speller = word_speller_new(job->filter.spelling);
    struct span spelled;
    bool ok;

    if (word_unicode_ascii_prefix(word.text, word.len) == word.len)
        return word.len == 0 || word_needles_add(&job->needles, word);
    ok = word_speller_spell(&speller, word, &spelled) &&
         word_unicode_ascii_prefix(spelled.text, spelled.len) < spelled.len;
    word_speller_free(&speller);
    return ok;
}

/* If only a few words are wanted, lines without them need not be cut into words. */
static void prepare_needles(struct word_job *job)
{
    struct word_options *options = &job->options;

    if (options->find.count == 0 || options->only.count > 0 || options->plan.ngram > 1)
        return;
    job->needles = (struct word_needles){.or_beyond_ascii = true};
    for (size_t i = 0; i < options->find.count; i++)
        if (!add_needle(job, span_of(options->find.items[i])))
            return;
    options->plan.syntax.needles = &job->needles;
}

static void check_input(const struct word_options *options, enum job_input input)
{
    const struct word_plan *plan = &options->plan;

    if (input == JOB_READS_COUNTS) {
        if (options->kind != KIND_NOT_GIVEN || options->pattern != NULL || plan->parts != 0 ||
            options->skips_urls)
            report_misuse(
                "--merge reads counts, so --word, --regexp, --part and --skip do not apply");
        if (plan->needs_keywords)
            report_misuse(
                "--merge reads counts, which have no language; name one in place of 'keywords'");
    }
    if (plan->language != NULL && plan->parts == 0 && !plan->needs_keywords &&
        input != JOB_READS_TEXT_BY_LANGUAGE)
        report_misuse("--language needs --part, --stop keywords or --by language");
}

bool word_job_start(struct word_job *job, enum job_input input)
{
    struct word_options *options = &job->options;
    struct word_plan *plan = &options->plan;
    struct word_filter *filter = &job->filter;
    const bool wants_folding = !options->ignores_case && input != JOB_READS_COUNTS;
    struct error err;

    *filter = (struct word_filter){0};
    plan->observer = word_messages_start(&job->messages, word_options_read_stdin(&plan->files));
    if (!prepare_syntax(options, &err) || !prepare_filter(job, input, &err)) {
        report_error(NULL, &err);
        return false;
    }
    if (!word_lists_add(filter, &filter->stopped, &options->stop, wants_folding) ||
        !word_lists_add(filter, &filter->kept, &options->only, wants_folding))
        return false;
    plan->needs_keywords = word_filter_needs_keywords(filter);
    check_input(options, input);
    plan->parts = plan->parts == PART_ALL ? 0 : plan->parts;
    prepare_needles(job);
    return true;
}

enum status word_job_end(struct word_job *job, struct output *out, enum status status)
{
    word_pattern_free(job->options.plan.syntax.pattern);
    word_pattern_free(job->options.plan.urls);
    word_filter_free(&job->filter);
    word_options_free(&job->options);
    return word_messages_end(&job->messages, out, status);
}
