#include "words/cli/advice.h"

#include "cli/report.h"

struct trial {
    struct word_speller speller;
    struct output text;
    size_t words, covered; /* the bytes of those words that lie between spaces */
    bool lacks_memory;
};

static bool take_words(void *context, const struct batch *batch)
{
    struct trial *trial = context;

    for (size_t i = 0; i < batch->count; i++) {
        const size_t start = batch->origins[i], end = batch->origin_ends[i];
        if ((start == 0 || trial->text.data[start - 1] == ' ') &&
            (end == trial->text.len || trial->text.data[end] == ' '))
            trial->covered += end - start;
    }
    trial->words += batch->count;
    return true;
}

static void ignore_failure(void *context, size_t offset, const struct error *err)
{
    (void)context;
    (void)offset;
    (void)err;
}

/* How many words the trial's text is, with one space between them; 0 if it is no such thing. */
static size_t count_words(struct trial *trial, struct word_syntax syntax)
{
    struct word_finder *finder = word_finder_new(&syntax);
    size_t first_invalid;

    trial->words = trial->covered = 0;
    if (finder == NULL ||
        !word_finder_run(finder, output_text(&trial->text),
                         &(struct find_handler){take_words, ignore_failure, trial}, &first_invalid))
        trial->lacks_memory = true;
    word_finder_free(finder);
    return trial->covered + trial->words == trial->text.len + 1 ? trial->words : 0;
}

static void suggest_kind(struct trial *trial, const struct word_plan *plan, const char *word)
{
    static const enum word_kind kinds[] = {WORD_LETTERS, WORD_IDENT, WORD_PROSE, WORD_SPACE};
    const char *rule =
        plan->syntax.pattern != NULL ? "the pattern" : word_kind_names[plan->syntax.rule.kind];
    const char *option = plan->syntax.pattern != NULL ? "" : "-w ";

    for (size_t i = 0; i < COUNT(kinds); i++) {
        const struct word_syntax syntax = {word_rule_for(kinds[i]),
                                           .kernels = plan->syntax.kernels};
        if (count_words(trial, syntax) > 0) {
            report("warning: --find '%s' is no word of %s%s; use -w %s", word, option, rule,
                   word_kind_names[kinds[i]]);
            return;
        }
    }
    report("warning: --find '%s' is no word of %s%s; give a pattern with -e", word, option, rule);
}

static void advise(struct trial *trial, const struct word_options *options, const char *word)
{
    const struct word_plan *plan = &options->plan;
    const size_t wanted = MAX(plan->ngram, 1), words = count_words(trial, plan->syntax);
    const bool is_alone = options->find.count + options->only.count == 1;

    if (trial->lacks_memory || words == wanted)
        return;
    if (words == 0)
        suggest_kind(trial, plan, word);
    else if (words > 1)
        report("warning: --find '%s' is %zu words; use --ngram %zu", word, words, words);
    else if (is_alone)
        report("warning: with --ngram, --find '%s' must be both the first and the last word; give "
               "the whole phrase",
               word);
}

bool word_advise_on_finds(const struct word_options *options, struct word_spelling spelling)
{
    const struct word_pattern *pattern = options->plan.syntax.pattern;
    struct trial trial = {.speller = word_speller_new(spelling), .text = output_in_memory()};

    /* What any other pattern matches may depend on the text round it. */
    if (pattern != NULL && word_pattern_ascii_rule(pattern) == NULL)
        return true;
    for (size_t i = 0; i < options->find.count && !trial.lacks_memory; i++) {
        struct span word = span_of(options->find.items[i]);

        output_clear(&trial.text);
        trial.lacks_memory = !word_speller_spell(&trial.speller, word, &word);
        if (!trial.lacks_memory)
            output_span(&trial.text, word);
        output_repeat(&trial.text, '\0', TEXT_PADDING);
        trial.lacks_memory |= !output_ok(&trial.text);
        if (!trial.lacks_memory) {
            trial.text.len = word.len;
            advise(&trial, options, options->find.items[i]);
        }
    }
    word_speller_free(&trial.speller);
    output_free(&trial.text);
    return !trial.lacks_memory;
}
