#include "cli/help.h"

enum { HELP_COLUMN = 26, LAST_COLUMN = 79 };

/* Writes `word` and `suffix` after a blank, or on a new line if they would not fit. */
static void wrap(struct output *out, size_t *column, struct span word, const char *suffix)
{
    const size_t len = word.len + strlen(suffix);

    if (*column + 1 + len > LAST_COLUMN) {
        output_char(out, '\n');
        *column = 0;
    }
    const size_t gap = *column < HELP_COLUMN ? HELP_COLUMN - *column : 1;
    output_repeat(out, ' ', gap);
    output_span(out, word);
    output_string(out, suffix);
    *column += gap + len;
}

static void write_option(struct output *out, const struct option *option)
{
    const char *const *choices = option->store.choices;
    struct span rest = span_of(option->help), word;
    size_t column = strlen("  -x, --") + strlen(option->name);

    if (option->letter != 0)
        output_format(out, "  -%c, --%s", option->letter, option->name);
    else
        output_format(out, "      --%s", option->name);
    if (option->value_name != NULL) {
        output_format(out, " %s", option->value_name);
        column += 1 + strlen(option->value_name);
    }
    if (column + 2 > HELP_COLUMN)
        column = LAST_COLUMN;
    while (span_next_word(&rest, &word))
        wrap(out, &column, word, rest.len == 0 && choices != NULL ? ":" : "");
    for (; choices != NULL && *choices != NULL; choices++)
        wrap(out, &column, span_of(*choices), choices[1] != NULL ? "," : "");
    output_char(out, '\n');
}

static void write_options(struct output *out, const struct option *options)
{
    for (; options != NULL && options->name != NULL; options++)
        write_option(out, options);
}

void help_write(struct output *out, const struct usage *usage, const struct option *builtins)
{
    struct span rest = span_of(usage->examples), line;

    output_format(out, "%s\n\nExamples:\n", usage->summary);
    while (span_split(rest, '\n', &line, &rest))
        output_format(out, "  %.*s\n", (int)line.len, line.text);
    output_format(out, "\nUsage: %s [OPTION...]%s%s\n\nOptions:\n", usage->name,
                  usage->operands[0] != '\0' ? " " : "", usage->operands);
    write_options(out, usage->options);
    write_options(out, builtins);
    output_format(out, "\nThe manual: man %s\n", usage->name);
}
