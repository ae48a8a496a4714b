#include "words/languages/lexer/common.h"

static const struct lex_region code;

/* The `mode` of the file. A name in backquotes shows that it is written for MySQL. */
enum { STANDARD, MYSQL };

static bool is_mysql(const struct lex *lex)
{
    return lex->lexer->frames[0].mode == MYSQL;
}

static bool open_backquotes(struct lex *lex)
{
    lex->lexer->frames[0].mode = MYSQL;
    return word_lex_open_delimited(lex, 1, &word_lex_quoted_name, '`');
}

/* The standard ends a string at \' too, but no letter would follow it there. */
static bool before_letter(const struct lex *lex)
{
    return lex_is_name_byte(lex_peek(lex, 2));
}

static const struct lex_region string = {
    .part = PART_STRINGS,
    .close = "'",
    .rules = RULES(SKIPS("''"), SKIPS("\\'", .when = before_letter))};
static const struct lex_region escaped_string = {
    .part = PART_STRINGS, .close = "'", .rules = RULES(SKIPS("''")), .escape = word_lex_escape};

static bool has_escapes(const struct lex *lex)
{
    return is_mysql(lex) || span_is_any_case(lex_name_before(lex, 0), "e");
}

static bool at_hash_comment(const struct lex *lex)
{
    return is_mysql(lex) || lex_in_first_column(lex);
}

/* $tag$text$tag$ is a string, but the body of a function is code. */
static bool open_dollar_quotes(struct lex *lex)
{
    static const struct lex_region body = {
        .part = PART_CODE, .find_end = word_lex_find_closer, .like = &code};
    const struct span tag = lex_name(lex, 1);

    if (lex_after_name(lex) || ascii_is_digit(lex_peek(lex, 1)) ||
        lex_peek(lex, 1 + tag.len) != '$')
        return false;

    const struct span last = lex_last_name(lex);
    if (word_lex_is_listed_in_any_case(last, "as do plpgsql"))
        return word_lex_open_tagged(lex, tag.len + 2, &body, "$", tag, "$");
    /* In MySQL's scripts, $$ ends statements. */
    return !word_lex_is_listed_in_any_case(last, "delimiter end") && lex_last_code(lex) != ';' &&
           word_lex_open_tagged(lex, tag.len + 2, &word_lex_raw_string, "$", tag, "$");
}

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS("--", &word_lex_line_comment), OPENS("/*", &word_lex_block_comment),
                   OPENS("#", &word_lex_line_comment, .when = at_hash_comment),
                   OPENS("'", &escaped_string, .when = has_escapes), OPENS("'", &string),
                   OPENS("\"", &word_lex_long_double_quoted, .when = is_mysql),
                   DELIMITS("\"", &word_lex_quoted_name), READS("`", open_backquotes),
                   READS("$", open_dollar_quotes)),
};

const struct word_language word_language_sql = {
    .name = "sql",
    .extensions = ".sql .psql .pgsql .ddl",
    .keywords =
        "add all alter and any as asc begin between by cascade case cast check column commit "
        "constraint create cross declare default delete desc distinct drop else end except "
        "exists false foreign from full function grant group having if in index inner insert "
        "intersect into is join key left like limit not null offset on or order outer over "
        "partition primary procedure references replace return returning returns revoke right "
        "rollback select set table then to trigger true union unique update using values view "
        "when where with",
    .keywords_ignore_case = true,
    .top = &code,
};
