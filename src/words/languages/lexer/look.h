/* What readers see of the text. Offsets count from where the lexer stands. Nothing here looks
 * beyond the present line, so it does not matter between which lines a file was cut. */
#ifndef WORDS_LANGUAGES_LEXER_LOOK_H
#define WORDS_LANGUAGES_LEXER_LOOK_H

#include "words/languages/lexer/lexer.h"
#include "words/lines.h"

static inline bool lex_is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

static inline bool lex_is_space(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static inline bool lex_is_name_start(char c)
{
    return ascii_is_letter(c) || c == '_' || (uint8_t)c > 0x7F;
}

static inline bool lex_is_name_byte(char c)
{
    return lex_is_name_start(c) || ascii_is_digit(c);
}

static inline bool lex_is_punctuation(char c)
{
    return (uint8_t)c > ' ' && !lex_is_name_byte(c);
}

/* The bracket that closes `c`, or else `c` itself. */
static inline char lex_partner(char c)
{
    return (char)(c == '(' ? ')' : c == '[' ? ']' : c == '{' ? '}' : c == '<' ? '>' : c);
}

/* Beyond either end of the text there is a newline. */
static inline char lex_peek(const struct lex *lex, size_t offset)
{
    return (char)(offset < lex->text.len - lex->at ? lex->text.text[lex->at + offset] : '\n');
}

static inline char lex_back(const struct lex *lex, size_t distance)
{
    return (char)(distance <= lex->at ? lex->text.text[lex->at - distance] : '\n');
}

static inline struct span lex_rest(const struct lex *lex, size_t offset)
{
    return span_after(lex->text, MIN(lex->at + offset, lex->text.len));
}

static inline struct span lex_span(const struct lex *lex, size_t offset, size_t len)
{
    return (struct span){lex_rest(lex, offset).text, len};
}

/* The rest of the line, as far as LEX_SIGHT. */
static inline struct span lex_in_sight(const struct lex *lex, size_t offset)
{
    struct span rest = lex_rest(lex, offset);

    rest.len = MIN(rest.len, LEX_SIGHT);
    return take_line(&rest);
}

static inline struct span lex_final_line(struct span text)
{
    text = span_after(text, text.len - MIN(text.len, LEX_SIGHT));

    const char *newline = memrchr(text.text, '\n', text.len);
    return newline != NULL ? span_after(text, (size_t)(newline + 1 - text.text)) : text;
}

/* The line up to the lexer's place, as far back as LEX_SIGHT. */
static inline struct span lex_line_before(const struct lex *lex)
{
    return lex_final_line((struct span){lex->text.text, lex->at});
}

static inline bool lex_sees(const struct lex *lex, size_t offset, const char *text)
{
    for (; *text != '\0'; text++)
        if (lex_peek(lex, offset++) != *text)
            return false;
    return true;
}

/* How many bytes in a row are in `set`. */
static inline size_t lex_run(const struct lex *lex, size_t offset, const char *set)
{
    size_t len = 0;

    while (lex_is_one_of(lex_peek(lex, offset + len), set))
        len++;
    return len;
}

static inline size_t lex_run_before(const struct lex *lex, const char *set)
{
    size_t len = 0;

    while (lex_is_one_of(lex_back(lex, len + 1), set))
        len++;
    return len;
}

/* How many bytes of the line come before the next of `set`; at most LEX_SIGHT. */
static inline size_t lex_until(const struct lex *lex, size_t offset, const char *set)
{
    size_t len = 0;

    while (len < LEX_SIGHT && lex_peek(lex, offset + len) != '\n' &&
           !lex_is_one_of(lex_peek(lex, offset + len), set))
        len++;
    return len;
}

static inline struct span lex_name(const struct lex *lex, size_t offset)
{
    size_t len = 0;

    while (lex_is_name_byte(lex_peek(lex, offset + len)))
        len++;
    return lex_span(lex, offset, len);
}

static inline struct span lex_final_name(struct span text)
{
    size_t start = text.len;

    while (start > 0 && lex_is_name_byte(text.text[start - 1]))
        start--;
    return span_after(text, start);
}

/* The name that ends `distance` bytes back. */
static inline struct span lex_name_before(const struct lex *lex, size_t distance)
{
    return lex_final_name((struct span){lex->text.text, lex->at - distance});
}

/* The byte `distance` from the end of `text`, where 1 is the last. */
static inline char lex_from_end(struct span text, size_t distance)
{
    return (char)(distance <= text.len ? text.text[text.len - distance] : '\n');
}

static inline bool lex_contains(struct span text, const char *part)
{
    return memmem(text.text, text.len, part, strlen(part)) != NULL;
}

static inline bool lex_ends_line(const struct lex *lex, size_t offset)
{
    return lex_peek(lex, offset + lex_run(lex, offset, " \t\r")) == '\n';
}

/* The last byte of code, as word_lex_code_before() has it. */
static inline char lex_last_code(const struct lex *lex)
{
    return lex_from_end(word_lex_code_before(lex), 1);
}

static inline struct span lex_last_name(const struct lex *lex)
{
    return lex_final_name(word_lex_code_before(lex));
}

/* These serve as the `when` of a rule too. */

static inline bool lex_in_first_column(const struct lex *lex)
{
    return lex_back(lex, 1) == '\n';
}

static inline bool lex_starts_line(const struct lex *lex)
{
    return lex_back(lex, lex_run_before(lex, " \t") + 1) == '\n';
}

static inline bool lex_after_space(const struct lex *lex)
{
    return lex_is_space(lex_back(lex, 1));
}

static inline bool lex_after_name(const struct lex *lex)
{
    return lex_is_name_byte(lex_back(lex, 1));
}

static inline bool lex_outside_name(const struct lex *lex)
{
    return !lex_after_name(lex);
}

#endif
