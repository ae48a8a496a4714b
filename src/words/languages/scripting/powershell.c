#include "words/languages/lexer/common.h"

static const struct lex_region code;

static size_t escape_length(const struct lex *lex)
{
    return (uint8_t)lex_peek(lex, 1) > 0x7F ? 1 : 2;
}

static bool hide_escape(struct lex *lex)
{
    return word_lex_hide(lex, escape_length(lex));
}

static bool skip_escape(struct lex *lex)
{
    return word_lex_skip(lex, escape_length(lex));
}

/* A name may follow a scope, as in $env:PATH. */
static bool read_variable(struct lex *lex)
{
    size_t len = 1 + lex_name(lex, 1).len;

    if (len > 1 && lex_peek(lex, len) == ':' && lex_is_name_start(lex_peek(lex, len + 1)))
        len += 1 + lex_name(lex, len + 1).len;
    return len > 1 && word_lex_take(lex, len, PART_CODE);
}

static const struct lex_region braced_name = {.part = PART_CODE, .close = "}", .one_line = true};
static const struct lex_region expanding = {
    .part = PART_STRINGS,
    .rules = RULES(READS("`", hide_escape), OPENS("$(", CODE(")", .nests = '(', .like = &code)),
                   OPENS("${", &braced_name), READS("$", read_variable))};

static bool at_here_string(const struct lex *lex)
{
    return lex_ends_line(lex, 2);
}

static bool at_token_start(const struct lex *lex)
{
    return lex_after_space(lex) || lex_is_one_of(lex_back(lex, 1), ";(){}|,\"'");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(
        OPENS("<#", COMMENT("#>")), OPENS("#", &word_lex_line_comment, .when = at_token_start),
        OPENS("@\"",
              STRING("\"@", .find_end = word_lex_find_closer_in_first_column, .like = &expanding),
              .when = at_here_string),
        OPENS("@'", STRING("'@", .find_end = word_lex_find_closer_in_first_column),
              .when = at_here_string),
        OPENS("\"", STRING("\"", .rules = RULES(SKIPS("\"\"")), .like = &expanding)),
        OPENS("'", STRING("'", .rules = RULES(SKIPS("''")))), OPENS("${", &braced_name),
        READS("`", skip_escape)),
};

const struct word_language word_language_powershell = {
    .name = "powershell",
    .aliases = "pwsh",
    .extensions = ".ps1 .psm1 .psd1",
    .interpreters = "pwsh powershell",
    .keywords =
        "begin break catch class clean continue data do dynamicparam else elseif end enum exit "
        "false filter finally for foreach function hidden if in null param process return static "
        "switch throw trap true try until using while",
    .keywords_ignore_case = true,
    .top = &code,
};
