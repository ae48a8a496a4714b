/* A language is described as regions, such as its code, a kind of comment or a kind of string, and
 * rules that lead from one region into another. */
#ifndef WORDS_LANGUAGES_LEXER_REGION_H
#define WORDS_LANGUAGES_LEXER_REGION_H

#include "base/span.h"

enum part { PART_NONE = 0, PART_CODE = 1, PART_COMMENTS = 2, PART_STRINGS = 4, PART_ALL = 7 };

#define LEX_NO_END ((struct span){NULL, 0})

struct lex;
struct lex_frame;

/* Reads on from where the lexer stands. Returns false, having done nothing, if it does not apply.
 */
typedef bool lex_reader(struct lex *lex);

enum lex_action {
    LEX_OPEN,
    LEX_DELIMIT, /* opens a region that the partner of the text's last byte closes */
    LEX_SWITCH,  /* opens a region in place of the present one */
    LEX_CLOSE,
    LEX_SKIP,
    LEX_READ
};

struct lex_rule {
    const char *text; /* in ASCII */
    size_t len;
    enum lex_action action;
    const struct lex_region *region;
    lex_reader *read;
    bool (*when)(const struct lex *lex); /* or NULL, for always */
};

/* At each place the first of these applies: the region's own rules, its closing delimiter, the
 * rules of the region that it is like, and its escapes. */
struct lex_region {
    enum part part;
    const char *close; /* NULL if there is none, or if the opening decides it */
    char nests;        /* Each of these bytes within the region takes up one closing delimiter. */
    bool one_line;     /* It ends with its line, closed or not. */
    bool may_end_file; /* It needs no closing. */
    bool owns_delimiters; /* They are in its part, and not in none. */
    const struct lex_rule *rules;
    const struct lex_region *like; /* whose rules and escapes it shares */
    lex_reader *escape;            /* is called at a backslash */
    lex_reader *read_line;         /* is called at the start of each line */
    lex_reader *read_token;        /* is called wherever the lexer stops */

    /* Is called after the closing delimiter. */
    void (*after)(struct lex *lex, const struct lex_frame *closed);

    /* For a region that ends whatever is open within it, as </script> does. Returns the delimiter,
     * which may be empty, or LEX_NO_END if that is not in the rest of the text. */
    struct span (*find_end)(const struct lex *lex, const struct lex_frame *frame);
};

/* Regions without a name: the closing delimiter, and then any other fields. */
#define CODE(...) (&(const struct lex_region){.part = PART_CODE, .close = __VA_ARGS__})
#define COMMENT(...) (&(const struct lex_region){.part = PART_COMMENTS, .close = __VA_ARGS__})
#define STRING(...) (&(const struct lex_region){.part = PART_STRINGS, .close = __VA_ARGS__})

/* Code up to the brace that matches the one in its opening. */
#define BRACED(code) CODE("}", .nests = '{', .like = (code))

/* Rules for nested brackets, within which the rules of the region around them do not apply. */
#define BRACKETS(code) \
    OPENS("(", CODE(")", .nests = '(', .like = (code))), \
        OPENS("[", CODE("]", .nests = '[', .like = (code))), OPENS("{", BRACED(code))

#define LEX_RULE(kind, literal, ...) \
    { \
        .action = (kind), .text = (literal), .len = sizeof(literal) - 1, __VA_ARGS__ \
    }

/* Rules: the text, its region or reader if it has one, and then perhaps `.when`. */
#define OPENS(literal, ...) LEX_RULE(LEX_OPEN, literal, .region = __VA_ARGS__)
#define DELIMITS(literal, ...) LEX_RULE(LEX_DELIMIT, literal, .region = __VA_ARGS__)
#define SWITCHES(literal, ...) LEX_RULE(LEX_SWITCH, literal, .region = __VA_ARGS__)
#define READS(literal, ...) LEX_RULE(LEX_READ, literal, .read = __VA_ARGS__)
#define CLOSES(...) LEX_RULE(LEX_CLOSE, __VA_ARGS__, )
#define SKIPS(...) LEX_RULE(LEX_SKIP, __VA_ARGS__, )

#define RULES(...) ((const struct lex_rule[]){__VA_ARGS__, {.text = NULL}})

#endif
