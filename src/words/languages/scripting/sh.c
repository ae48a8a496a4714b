#include "words/languages/scripting/sh.h"

static const struct lex_region words;

bool word_sh_at_word_start(const struct lex *lex)
{
    return lex_is_one_of(lex_back(lex, 1), "\n \t;&|(");
}

static bool is_word(const struct lex *lex, const char *word)
{
    return word_sh_at_word_start(lex) &&
           lex_is_one_of(lex_peek(lex, strlen(word)), "\r\n \t;&|)<>");
}

static bool at_case(const struct lex *lex)
{
    return is_word(lex, "case") &&
           (lex_starts_line(lex) || lex_is_one_of(lex_last_code(lex), ";&|(){") ||
            word_lex_is_listed(lex_last_name(lex), "do else if then"));
}

static bool at_esac(const struct lex *lex)
{
    return is_word(lex, "esac");
}

/* Within parentheses, where the one after a pattern of `case` must close nothing. */
static const struct lex_region commands = {
    .part = PART_CODE,
    .close = ")",
    .rules = RULES(OPENS(
        "case", CODE(NULL, .rules = RULES(CLOSES("esac", .when = at_esac)), .like = &commands),
        .when = at_case)),
    .like = &word_sh_code,
};

/* Here << is a shift and # a radix. It closes at the first of its two parentheses. */
static const struct lex_region arithmetic = {
    .part = PART_CODE, .close = ")", .nests = '(', .like = &words};

static bool open_arithmetic(struct lex *lex)
{
    return word_lex_open(lex, lex_peek(lex, 0) == '$' ? 2 : 1, &arithmetic);
}

static const struct lex_region backquoted = {.part = PART_CODE,
                                             .close = "`",
                                             .find_end = word_lex_find_unquoted_closer,
                                             .like = &word_sh_code};
static const struct lex_region double_quoted = {
    .part = PART_STRINGS, .close = "\"", .like = &word_sh_expanding};

static const struct lex_region default_value = {.part = PART_STRINGS,
                                                .close = "}",
                                                .rules = RULES(OPENS("\"", &double_quoted)),
                                                .like = &word_sh_expanding};
static const struct lex_region pattern = {.part = PART_STRINGS,
                                          .close = "}",
                                          .rules = RULES(DELIMITS("'", &word_lex_raw_string)),
                                          .like = &default_value};

static bool after_parameter(const struct lex *lex)
{
    return lex_back(lex, 1) != '{';
}

/* What follows the operator in "${name:-text}" is still quoted. */
static const struct lex_region quoted_parameter = {
    .part = PART_CODE,
    .close = "}",
    .rules = RULES(SWITCHES("-", &default_value), SWITCHES("=", &default_value),
                   SWITCHES("?", &default_value), SWITCHES("+", &default_value),
                   SWITCHES("#", &pattern, .when = after_parameter), SWITCHES("%", &pattern),
                   SWITCHES("/", &pattern),
                   OPENS("[", CODE("]", .nests = '[', .one_line = true, .like = &words))),
    .like = &words,
};

static bool read_parameter(struct lex *lex)
{
    if (ascii_is_digit(lex_peek(lex, 1)) || lex_is_one_of(lex_peek(lex, 1), "$@*#?!"))
        return word_lex_take(lex, 2, PART_CODE);
    return word_lex_variable(lex);
}

const struct lex_region word_sh_expanding = {
    .part = PART_STRINGS,
    .escape = word_lex_escape,
    .rules =
        RULES(READS("$((", open_arithmetic), OPENS("$(", &commands), OPENS("${", &quoted_parameter),
              READS("$", read_parameter), OPENS("`", &backquoted)),
};

static const struct lex_region document = {
    .part = PART_STRINGS, .find_end = word_lex_find_document_end, .like = &word_sh_expanding};

bool word_sh_announce(struct lex *lex, const struct lex_region *region)
{
    const bool strips_tabs = lex_peek(lex, 2) == '-';
    const size_t start = strips_tabs ? 3 : 2;
    char word[LEX_MAX_DOCUMENT_WORD + 1], quote = '\0';
    bool is_quoted = false;
    size_t len = 0;

    for (size_t at = start + lex_run(lex, start, " \t"); len < sizeof word; at++) {
        const char c = lex_peek(lex, at);

        if (lex_is_one_of(c, quote != '\0' ? "\r\n" : "\r\n \t;&|<>()`"))
            break;
        if (quote != '\0' ? c == quote : lex_is_one_of(c, "'\""))
            quote = (char)(quote == '\0' ? c : '\0');
        else if (c != '\\')
            word[len++] = c;
        is_quoted |= quote != '\0' || c == '\\';
    }
    if (region == NULL)
        region = is_quoted ? &word_lex_raw_document : &document;
    return len > 0 && word_lex_announce(lex, start, region, (struct span){word, len},
                                        strips_tabs ? LEX_END_AFTER_TABS : LEX_END_ALONE);
}

/* As in zsh's (#i)name. */
static bool skip_glob_flag(struct lex *lex)
{
    const size_t end = 2 + lex_name(lex, 2).len;

    return lex_peek(lex, end) == ')' && word_lex_skip(lex, end + 1);
}

static bool announce(struct lex *lex)
{
    return word_sh_announce(lex, NULL);
}

/* What may stand in a word, outside quotes. */
static const struct lex_region words = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(DELIMITS("'", &word_lex_raw_string), OPENS("\"", &double_quoted), SKIPS("$$"),
                   OPENS("$'", &word_lex_long_single_quoted), READS("$((", open_arithmetic),
                   OPENS("$(", &commands), OPENS("${", CODE("}", .like = &words)),
                   OPENS("`", &backquoted)),
};

const struct lex_region word_sh_code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("#", &word_lex_line_comment, .when = word_sh_at_word_start), SKIPS("<<<"),
                   READS("<<", announce), READS("((", open_arithmetic), READS("(#", skip_glob_flag),
                   OPENS("(", &commands)),
    .like = &words,
};

const struct word_language word_language_sh = {
    .name = "sh",
    .aliases = "shell bash ksh zsh",
    .extensions = ".sh .bash .ksh .zsh .dash .bats .ebuild",
    .file_names = ".bashrc .bash_profile .bash_aliases .bash_logout .profile .zshrc .zshenv "
                  ".zprofile .envrc PKGBUILD APKBUILD",
    .interpreters = "sh ash bash bats dash ksh mksh zsh",
    .keywords =
        "case coproc do done elif else esac fi for function if in select then time until while",
    .top = &word_sh_code,
};
