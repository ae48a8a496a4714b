/* Regions and readers that several languages share, and all else that a language's file needs. */
#ifndef WORDS_LANGUAGES_LEXER_COMMON_H
#define WORDS_LANGUAGES_LEXER_COMMON_H

#include "words/languages/language.h"
#include "words/languages/lexer/ends.h"

extern const struct lex_region word_lex_line_comment;
extern const struct lex_region word_lex_continued_comment; /* by a backslash at the line's end */
extern const struct lex_region word_lex_trailer;           /* a comment up to the end of the file */
extern const struct lex_region word_lex_block_comment, word_lex_nesting_comment; /* as in C */

/* Strings with the escapes of C. The first two end with their line. */
extern const struct lex_region word_lex_double_quoted, word_lex_single_quoted;
extern const struct lex_region word_lex_long_double_quoted, word_lex_long_single_quoted;

/* These take their closer from their opening. */
extern const struct lex_region word_lex_raw_string, word_lex_raw_comment;
extern const struct lex_region word_lex_escaped_string;
extern const struct lex_region word_lex_quoted_name;
extern const struct lex_region word_lex_quoting_string; /* A backslash only quotes punctuation. */

extern const struct lex_region word_lex_regexp; /* between slashes, on one line */

/* Whether `word` is among the words of `list`, which has one space between each two. */
bool word_lex_is_listed(struct span word, const char *list);
bool word_lex_is_listed_in_any_case(struct span word, const char *list);

/* Hides a backslash and what it stands for: \n, \x41, \u00e9, \u{e9}, \N{name} or \012. */
bool word_lex_escape(struct lex *lex);

/* Skips a backslash and the punctuation or line end after it. */
bool word_lex_quote(struct lex *lex);

/* Hides &name; or &#123;. */
bool word_lex_entity(struct lex *lex);

/* Takes a sigil such as $ and the name after it as code. */
bool word_lex_variable(struct lex *lex);

/* Takes a mark and the character or escape after it, as in ?a, $" or ?\n, as a string. */
bool word_lex_character(struct lex *lex);

/* At a question mark that one character follows, and not a space or a longer name. */
bool word_lex_at_question_character(const struct lex *lex);

/* At an apostrophe: a character literal, not a lifetime, a type variable or a prime. */
bool word_lex_at_character(const struct lex *lex);

bool word_lex_leave(struct lex *lex); /* closes the region before its rule's text */
bool word_lex_skip_byte(struct lex *lex);
bool word_lex_skip_line(struct lex *lex); /* with its LF */

/* 3 if the quote at `offset` is tripled, and else 1. */
size_t word_lex_quotes(const struct lex *lex, size_t offset);

/* Opens one of two regions, which the same one or three quotes close. */
bool word_lex_open_quotes(struct lex *lex, const struct lex_region *single,
                          const struct lex_region *triple);

/* The length from the bracket at `offset` through its partner, or 0 if that is not in sight. */
size_t word_lex_bracketed(const struct lex *lex, size_t offset);

/* Whether an operand comes next, not an operator. One does after each of `keywords`. */
bool word_lex_expects_operand(const struct lex *lex, const char *keywords);

/* Opens `region` if [[, [=[ or the like stands at `offset`. */
bool word_lex_long_bracket(struct lex *lex, size_t offset, const struct lex_region *region);

#endif
