#include "cli/options.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/cpu.h"
#include "cli/help.h"
#include "cli/report.h"

struct parser {
    const struct usage *usage;
    const struct option *builtins;
    char **next;
};

static const struct option *find_in(const struct option *options, char letter, struct span name)
{
    for (; options != NULL && options->name != NULL; options++)
        if (letter != 0 ? options->letter == letter : span_is(name, options->name))
            return options;
    return NULL;
}

static const struct option *find(const struct parser *parser, char letter, struct span name)
{
    const struct option *option = find_in(parser->usage->options, letter, name);
    return option != NULL ? option : find_in(parser->builtins, letter, name);
}

/* `value` is what was joined to the option, or NULL. */
static void apply(struct parser *parser, const struct option *option, const char *value)
{
    struct error err;

    if (option->value_name == NULL && value != NULL)
        report_misuse("--%s takes no value", option->name);
    if (option->value_name != NULL && value == NULL) {
        if (*parser->next == NULL)
            report_misuse("--%s needs a value: %s", option->name, option->value_name);
        value = *parser->next++;
    }
    if (!option->store.parse(&option->store, value, &err))
        report_misuse("--%s: %s", option->name, err.text);
}

static void parse_long(struct parser *parser, const char *text)
{
    struct span name, value;
    const bool joined = span_split(span_of(text), '=', &name, &value);
    const struct option *option = find(parser, 0, name);

    if (option == NULL)
        report_misuse("unknown option --%.*s", SPAN_ARGS(name));
    apply(parser, option, joined ? value.text : NULL);
}

static void parse_letters(struct parser *parser, const char *letters)
{
    for (const char *at = letters; *at != '\0'; at++) {
        const struct option *option = find(parser, *at, span_of(""));

        if (option == NULL && ascii_is_digit(letters[0]))
            report_misuse("-%s is no option, and an operand cannot be negative", letters);
        if (option == NULL)
            report_misuse("unknown option -%c", *at);
        if (option->value_name != NULL) {
            apply(parser, option, at[1] != '\0' ? at + 1 : NULL);
            return;
        }
        apply(parser, option, NULL);
    }
}

static void check_environment(void)
{
    const char *name = getenv("TESUJI_CPU");
    enum cpu_level level;

    if (name != NULL && name[0] != '\0' && !cpu_level_from_name(name, &level))
        report_misuse("TESUJI_CPU is '%s', but must be generic, avx2 or avx512", name);
}

char **options_parse(const struct usage *usage, int argc, char **argv)
{
    bool help = false, version = false;
    enum shell shell = SHELL_NONE;
    const struct option builtins[] = {
        {0, "help", NULL, "print this help", store_flag(&help)},
        {0, "version", NULL, "print the version", store_flag(&version)},
        {0, "completion", "SHELL", "print completions", STORE_CHOICE(&shell, shell_names)},
        {0},
    };
    char **operands = argc > 0 ? argv + 1 : argv;
    struct parser parser = {usage, builtins, operands};
    bool options_ended = false;
    int count = 0;

    report_set_program(usage->name);
    while (*parser.next != NULL && !help && !version && shell == SHELL_NONE) {
        char *word = *parser.next++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            operands[count++] = word;
            options_ended |= count == usage->options_end_at;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (word[1] == '-') {
            parse_long(&parser, word + 2);
        } else {
            parse_letters(&parser, word + 1);
        }
    }
    if (help || version || shell != SHELL_NONE) {
        struct output out = output_to(STDOUT_FILENO);
        if (help)
            help_write(&out, usage, builtins);
        else if (version)
            output_format(&out, "%s (tesuji) %s\n", usage->name, TESUJI_VERSION);
        else
            completion_write(&out, shell, usage, builtins);
        exit((int)finish_output(&out, STATUS_OK));
    }
    check_environment();
    operands[count] = NULL;
    return operands;
}
