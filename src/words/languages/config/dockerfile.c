#include "words/languages/scripting/sh.h"

/* Lines of comment are dropped before lines are joined, even within a string. */
static bool read_comment_line(struct lex *lex)
{
    struct span rest = lex_rest(lex, 0);
    const struct span line = take_line(&rest);
    const size_t indent = lex_run(lex, 0, " \t");

    return lex_peek(lex, indent) == '#' && word_lex_take(lex, indent + 1, PART_NONE) &&
           word_lex_take(lex, line.len - indent - 1, PART_COMMENTS) && word_lex_skip_line(lex);
}

static const struct lex_region double_quoted = {.part = PART_STRINGS,
                                                .close = "\"",
                                                .one_line = true,
                                                .read_line = read_comment_line,
                                                .like = &word_sh_expanding};
static const struct lex_region single_quoted = {.part = PART_STRINGS,
                                                .close = "'",
                                                .one_line = true,
                                                .read_line = read_comment_line,
                                                .rules = RULES(SKIPS("\\\n"), SKIPS("\\\r\n"))};

/* A document that RUN is given with no command is a script. */
static bool announce(struct lex *lex)
{
    static const struct lex_region script = {
        .part = PART_CODE, .find_end = word_lex_find_document_end, .like = &word_sh_code};
    const bool is_script =
        span_is_any_case(lex_last_name(lex), "run") && !span_has(lex_in_sight(lex, 0), ' ');

    return lex_after_space(lex) && !lex_is_space(lex_peek(lex, 2)) &&
           word_sh_announce(lex, is_script ? &script : NULL);
}

static const struct lex_region code = {
    .part = PART_CODE,
    .escape = word_lex_quote,
    .rules = RULES(OPENS("#", &word_lex_line_comment, .when = word_sh_at_word_start),
                   OPENS("\"", &double_quoted), OPENS("'", &single_quoted), READS("<<", announce)),
};

const struct word_language word_language_dockerfile = {
    .name = "dockerfile",
    .aliases = "docker",
    .extensions = ".dockerfile",
    .file_names = "Dockerfile Containerfile",
    .keywords =
        "ADD ARG AS CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL MAINTAINER ONBUILD RUN "
        "SHELL STOPSIGNAL USER VOLUME WORKDIR",
    .top = &code,
};
