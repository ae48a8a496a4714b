#include "cli/help.h"

const char *const shell_names[] = {"bash", "zsh", "fish", NULL};

static bool takes_file(const struct option *option)
{
    return strcmp(option->value_name, "FILE") == 0 || strcmp(option->value_name, "LIST") == 0;
}

static void write_words(struct output *out, const char *const *words)
{
    for (size_t i = 0; words != NULL && words[i] != NULL; i++)
        output_format(out, "%s%s", i > 0 ? " " : "", words[i]);
}

/* For use between single quotes, where `special` characters need a backslash. */
static void write_quoted(struct output *out, const char *text, const char *special)
{
    for (; *text != '\0'; text++) {
        if (*text == '\'')
            output_string(out, "'\\''");
        else
            output_format(out, "%s%c", strchr(special, *text) != NULL ? "\\" : "", *text);
    }
}

static void write_bash_name(struct output *out, const struct option *option)
{
    output_format(out, " --%s", option->name);
}

static void write_bash_values(struct output *out, const struct option *option)
{
    if (option->value_name == NULL)
        return;
    output_format(out, "    --%s", option->name);
    if (option->letter != 0)
        output_format(out, " | -%c", option->letter);
    output_string(out, ") words='");
    write_words(out, option->store.choices);
    output_string(out, "' ;;\n");
}

static void write_zsh_spelling(struct output *out, const struct option *option)
{
    output_char(out, '[');
    write_quoted(out, option->help, "[]:\\");
    output_char(out, ']');
    if (option->value_name != NULL) {
        output_char(out, ':');
        write_quoted(out, option->value_name, ":");
        output_char(out, ':');
        if (option->store.choices != NULL) {
            output_char(out, '(');
            write_words(out, option->store.choices);
            output_char(out, ')');
        } else {
            output_string(out, takes_file(option) ? "_files" : " ");
        }
    }
    output_string(out, "' \\\n");
}

static void write_zsh_option(struct output *out, const struct option *option)
{
    const bool has_value = option->value_name != NULL;

    if (option->letter != 0) {
        output_format(out, "    '*-%c%s", option->letter, has_value ? "+" : "");
        write_zsh_spelling(out, option);
    }
    output_format(out, "    '*--%s%s", option->name, has_value ? "=" : "");
    write_zsh_spelling(out, option);
}

static void write_fish_option(struct output *out, const struct option *option)
{
    output_format(out, "complete -c $program -l %s", option->name);
    if (option->letter != 0)
        output_format(out, " -s %c", option->letter);
    if (option->value_name != NULL)
        output_string(out, takes_file(option) ? " -r" : " -x");
    if (option->store.choices != NULL) {
        output_string(out, " -a '");
        write_words(out, option->store.choices);
        output_char(out, '\'');
    }
    output_string(out, " -d '");
    write_quoted(out, option->help, "\\");
    output_string(out, "'\n");
}

static void each_option(struct output *out, const struct usage *usage,
                        const struct option *builtins,
                        void (*write)(struct output *out, const struct option *option))
{
    for (const struct option *at = usage->options; at != NULL && at->name != NULL; at++)
        write(out, at);
    for (const struct option *at = builtins; at->name != NULL; at++)
        write(out, at);
}

/* Bash splits words at ':' and '=', so the script finds the whole word itself, and then cuts from
 * each reply what bash takes for an earlier word. */
static void write_bash(struct output *out, const struct usage *usage, const struct option *builtins)
{
    output_format(out, "_tesuji_%s() {\n", usage->name);
    output_string(out, "    local line=${COMP_LINE:0:COMP_POINT}\n"
                       "    local word=${line##* } before=$3 words='");
    write_words(out, usage->first_words);
    output_string(out, "'\n    [[ $word == --*=* ]] && before=${word%%=*} word=${word#*=}\n"
                       "    [[ $word == -* ]] && words='");
    each_option(out, usage, builtins, write_bash_name);
    output_string(out, "'\n    case $before in\n");
    each_option(out, usage, builtins, write_bash_values);
    output_format(out,
                  "    esac\n    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                  "    COMPREPLY=(\"${COMPREPLY[@]#\"${word%%\"$2\"}\"}\")\n}\n"
                  "complete -o default -F _tesuji_%s %s\n",
                  usage->name, usage->name);
}

static void write_zsh(struct output *out, const struct usage *usage, const struct option *builtins)
{
    output_format(out, "#compdef %s\n_arguments -s -S \\\n", usage->name);
    each_option(out, usage, builtins, write_zsh_option);
    if (usage->first_words != NULL) {
        output_string(out, "    '1:operand:(");
        write_words(out, usage->first_words);
        output_string(out, ")' \\\n");
    }
    output_string(out, "    '*:file:_files'\n");
}

static void write_fish(struct output *out, const struct usage *usage, const struct option *builtins)
{
    output_format(out, "set -l program %s\n", usage->name);
    each_option(out, usage, builtins, write_fish_option);
    if (usage->first_words != NULL) {
        output_string(out, "complete -c $program -f -a '");
        write_words(out, usage->first_words);
        output_string(out, "'\n");
    }
}

void completion_write(struct output *out, enum shell shell, const struct usage *usage,
                      const struct option *builtins)
{
    if (shell == SHELL_BASH)
        write_bash(out, usage, builtins);
    else if (shell == SHELL_ZSH)
        write_zsh(out, usage, builtins);
    else
        write_fish(out, usage, builtins);
}
