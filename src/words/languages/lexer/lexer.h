/* The stack of open regions, and the moves that rules and readers make on it. */
#ifndef WORDS_LANGUAGES_LEXER_LEXER_H
#define WORDS_LANGUAGES_LEXER_LEXER_H

#include "base/error.h"
#include "words/languages/lexer/marks.h"
#include "words/languages/lexer/region.h"

enum {
    LEX_MAX_DEPTH = 256,
    LEX_MAX_DELIMITER_BYTES = 8192, /* of all open raw strings and here-documents together */
    LEX_MAX_DOCUMENTS = 16,
    LEX_MAX_DOCUMENT_WORD = 255,
    LEX_SIGHT = 256, /* how far a reader looks along its line, so that time stays linear */
    LEX_CACHED_REGIONS = 61
};

struct word_masking {
    unsigned wanted; /* enum part bits */
    char blank;      /* replaces what is not wanted, and the delimiters of comments and strings */
    char escape;     /* replaces an escape in a string that is wanted */
    /* Where two wanted parts meet with no delimiter, the punctuation or LF between them becomes a
     * blank too. Then a blank lies between any two words that an edge of a part separates. */
    bool marks_edges;
    enum cpu_level level;
};

/* A region that is open. */
struct lex_frame {
    const struct lex_region *region;
    struct lex_marks marks;
    struct span closer;
    char nests;
    size_t nested; /* how many closers are still to be taken up */
    bool is_document;
    size_t delimiter_bytes; /* that were in use before it opened */
    size_t opened_at, line; /* The line is 0 until the end of the text in which it opened. */
    size_t limit;           /* of the text that it may take */
    struct span end;        /* what find_end() gave */

    /* For the region's own readers. Both start at 0. */
    size_t level;
    unsigned mode;
};

/* A here-document that starts after the present line. */
struct lex_document {
    const struct lex_region *region;
    unsigned mode;
    char word[LEX_MAX_DOCUMENT_WORD];
    size_t len;
};

/* What is worked out once for a region, and not each time that it opens. */
struct lex_cached_region {
    const struct lex_region *region;
    struct lex_marks marks;
    struct span closer;
};

/* Carries what is open from one piece of a file to the next. It points into itself, so it must not
 * be moved. */
struct word_parts_lexer {
    struct word_masking masking;
    const struct lex_kernels *kernels;
    size_t line;  /* on which the next piece starts */
    size_t depth; /* of the innermost frame; the language's own is at 0 */
    struct lex_frame frames[LEX_MAX_DEPTH + 1];
    char delimiters[LEX_MAX_DELIMITER_BYTES];
    size_t delimiter_bytes;
    struct lex_document documents[LEX_MAX_DOCUMENTS];
    size_t documents_announced, documents_started;
    struct span last_code; /* see word_lex_code_before() */
    char kept_code[LEX_SIGHT];
    struct lex_cached_region cache[LEX_CACHED_REGIONS];
};

/* One pass over a piece of a file. */
struct lex {
    struct word_parts_lexer *lexer;
    struct span text; /* up to the innermost frame's limit */
    char *masked;
    size_t at, done;     /* Bytes before `done` have been given to a part. */
    size_t unwanted;     /* how many bytes just before `done` are still to be blanked */
    enum part last_part; /* that of the byte before `done` */
    size_t limited;      /* how many frames, from the outermost, have their `limit` set */
    struct error *err;
    bool failed;
};

static inline struct lex_frame *lex_top(const struct lex *lex)
{
    return &lex->lexer->frames[lex->lexer->depth];
}

/* The moves return true, so that a reader can end with one. `len` counts from where the lexer
 * stands. A move that passes a limit fails the pass. */

bool word_lex_skip(struct lex *lex, size_t len);                 /* stays in the region's part */
bool word_lex_take(struct lex *lex, size_t len, enum part part); /* is in another */
bool word_lex_hide(struct lex *lex, size_t len);                 /* is an escape */

/* In these, `len` is the length of the delimiter. */
bool word_lex_open(struct lex *lex, size_t len, const struct lex_region *region);
bool word_lex_switch(struct lex *lex, size_t len, const struct lex_region *region);
bool word_lex_close(struct lex *lex, size_t len);

/* The closer is `before`, `tag` and `after`, joined. */
bool word_lex_open_tagged(struct lex *lex, size_t len, const struct lex_region *region,
                          const char *before, struct span tag, const char *after);

/* The closer is the partner of a bracket, which nests, or else `delimiter` itself. */
bool word_lex_open_delimited(struct lex *lex, size_t len, const struct lex_region *region,
                             char delimiter);

bool word_lex_refuse(struct lex *lex, int limit, const char *what);

/* The end of the last line of code before the lexer's place, without comments and final spaces. It
 * is a quote after a string, a parenthesis at the start of an insertion, and empty in a new file.
 */
struct span word_lex_code_before(const struct lex *lex);

/* The rest is for the main loop. */

void word_lex_start_frame(struct word_parts_lexer *lexer, const struct lex_region *region);

/* Closes the frame at `depth`, and all within it, at a delimiter that is in `part`. */
void word_lex_unwind(struct lex *lex, size_t depth, size_t len, enum part part);

/* Keeps what the next pass needs of this one's text. */
void word_lex_finish(struct lex *lex, struct span text);

#endif
