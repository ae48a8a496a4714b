/* Quotes mean nothing to make itself. Only what goes to the shell has strings. */
#include "words/languages/scripting/sh.h"

static const struct lex_region recipe;

static bool open_command(struct lex *lex)
{
    return word_lex_open_delimited(lex, strlen("$("), &recipe, '(');
}

static const struct lex_region reference = {.part = PART_CODE,
                                            .one_line = true,
                                            .escape = word_lex_quote,
                                            .rules = RULES(READS("$(shell ", open_command))};

static bool read_short_reference(struct lex *lex)
{
    return (lex_is_name_start(lex_peek(lex, 1)) || lex_is_one_of(lex_peek(lex, 1), "@<^*?")) &&
           word_lex_take(lex, (uint8_t)lex_peek(lex, 1) > 0x7F ? 1 : 2, PART_CODE);
}

static const struct lex_rule references[] = {SKIPS("$$"),
                                             DELIMITS("$(", &reference),
                                             DELIMITS("${", &reference),
                                             READS("$", read_short_reference),
                                             {.text = NULL}};

static bool read_shell_variable(struct lex *lex)
{
    return lex_is_name_start(lex_peek(lex, 2)) &&
           word_lex_take(lex, 2 + lex_name(lex, 2).len, PART_CODE);
}

static const struct lex_region expanding = {.part = PART_STRINGS, .rules = references};
static const struct lex_region single_quoted = {.part = PART_STRINGS,
                                                .one_line = true,
                                                .rules = RULES(SKIPS("\\\n"), SKIPS("\\\r\n")),
                                                .like = &expanding};
static const struct lex_region double_quoted = {.part = PART_STRINGS,
                                                .one_line = true,
                                                .escape = word_lex_escape,
                                                .rules = RULES(DELIMITS("$$(", &recipe),
                                                               DELIMITS("$${", &reference),
                                                               READS("$$", read_shell_variable)),
                                                .like = &expanding};

static bool at_shell_comment(const struct lex *lex)
{
    return word_sh_at_word_start(lex) || lex_back(lex, 1) == '@';
}

static const struct lex_region recipe = {
    .part = PART_CODE,
    .one_line = true,
    .escape = word_lex_quote,
    .rules = RULES(OPENS("#", &word_lex_continued_comment, .when = at_shell_comment),
                   DELIMITS("\"", &double_quoted), DELIMITS("'", &single_quoted)),
};

static const struct lex_region statement = {
    .part = PART_CODE,
    .one_line = true,
    .escape = word_lex_quote,
    .rules = RULES(OPENS("#", &word_lex_continued_comment), READS("$(shell ", open_command),
                   DELIMITS("$(", &reference)),
};

static bool open_line(struct lex *lex)
{
    return word_lex_open(lex, 0, lex_peek(lex, 0) == '\t' ? &recipe : &statement);
}

static const struct lex_region file = {.part = PART_CODE, .read_line = open_line};

const struct word_language word_language_make = {
    .name = "make",
    .aliases = "makefile",
    .extensions = ".mk .mak .make",
    .file_names = "Makefile makefile GNUmakefile Kbuild",
    .interpreters = "make",
    .keywords =
        "PHONY addprefix addsuffix call define else endef endif eval export filter foreach if "
        "ifdef ifeq ifndef ifneq include override patsubst private shell subst undefine unexport "
        "vpath wildcard",
    .top = &file,
};
