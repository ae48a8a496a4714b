/* The built-in words by their definitions in wordfreq(1), and as the fast code finds them. Both
 * write a line of offset and length for each word. The fuzz target shares this. */
#ifndef TESTS_UNIT_WORDS_ORACLE_H
#define TESTS_UNIT_WORDS_ORACLE_H

#include <stdlib.h>

#include "fuzz/fuzz.h"
#include "words/read/chunker.h"
#include "words/scan/finder.h"
#include "words/unicode.h"

#define SIGNS "\\x{30FC}\\x{FF70}\\x{FF9E}\\x{FF9F}"
#define NOT_CJK "\\P{L}\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}" SIGNS
#define LETTER "[^" NOT_CJK "]"
#define SMALL "[^" NOT_CJK "\\p{Lu}\\p{Lt}]"
#define CAPITAL "[\\p{Lu}\\p{Lt}]\\p{M}*+"
#define HAN "[^\\P{L}\\P{sc=Han}]"
#define HIRAGANA "[^\\P{L}\\P{sc=Hiragana}]"
#define KATAKANA "[^\\P{L}\\P{sc=Katakana}]"
#define INVISIBLE "[\\x{AD}\\x{200C}\\x{200D}\\x{2060}]"
#define BETWEEN(before, after) "(?<=" before ")" INVISIBLE "(?=" after ")"
#define JOIN(next) BETWEEN(LETTER "|\\p{M}", next "|\\p{M}")
#define SCRIPT(letter, more) "(?:" letter "|[\\p{M}" more "]|" BETWEEN(letter, letter) ")*"
#define OR_CJK \
    "|" HAN SCRIPT(HAN, "") "|" HIRAGANA SCRIPT(HIRAGANA, SIGNS) "|(?:" KATAKANA "|[" SIGNS \
                                                                 "])" SCRIPT(KATAKANA, SIGNS)
#define IDENT_REST "[\\p{L}\\p{M}\\p{Nd}_]*"
#define CAPITALS CAPITAL "(?:" INVISIBLE "?" CAPITAL "(?!" INVISIBLE "?\\p{Ll}))*"

static const char *const word_definitions[] = {
    [WORD_LETTERS] = LETTER "(?:" LETTER "|[\\p{M}\\p{Nd}]|" JOIN(LETTER) ")*" OR_CJK,
    [WORD_ASCII] = "[A-Za-z][A-Za-z0-9]*",
    [WORD_IDENT] = "\\p{Nd}" IDENT_REST "(*SKIP)(*FAIL)|[\\p{L}_]" IDENT_REST,
    [WORD_SUBWORD] =
        "(?:" CAPITALS "|" SMALL ")(?:" SMALL "|[\\p{M}\\p{Nd}]|" JOIN(SMALL) ")*" OR_CJK,
    [WORD_PROSE] =
        LETTER "(?:[-'\\x{2019}]?(?:" LETTER "|\\p{Nd})|\\p{M}|" JOIN(LETTER) ")*" OR_CJK,
    [WORD_SPACE] = "\\P{White_Space}+",
};

static void note_word(struct output *words, size_t start, size_t len)
{
    output_uint(words, start);
    output_char(words, ' ');
    output_uint(words, len);
    output_char(words, '\n');
}

/* Returns the offset of the first byte that is not UTF-8, or SIZE_MAX. */
static size_t words_by_pattern(struct word_matcher *matcher, struct span text, struct output *words)
{
    size_t first_invalid = SIZE_MAX;

    for (size_t at = 0, len; at < text.len; at += len + 1) {
        const char *piece = text.text + at;
        struct error err;

        for (len = 0; at + len < text.len && piece[len] != '\n' && piece[len] != '\r';) {
            const size_t size = unicode_decode(piece + len, text.len - at - len).len;
            if (size == 0) {
                first_invalid = MIN(first_invalid, at + len);
                break;
            }
            len += size;
        }
        const struct subject subject = {{piece, len}, true, true};
        for (struct word_match match = {0};
             word_matcher_next(matcher, &subject, &match, &err) == MATCH_FOUND;)
            note_word(words, at + match.start, match.end - match.start);
    }
    return first_invalid;
}

struct word_notes {
    struct output *words;
    size_t chunk_start;
};

static bool note_batch(void *context, const struct batch *batch)
{
    const struct word_notes *notes = context;

    for (size_t i = 0; i < batch->count; i++)
        note_word(notes->words, notes->chunk_start + batch->origins[i], batch_word(batch, i).len);
    return true;
}

static void ignore_progress(void *context, size_t bytes)
{
    (void)context;
    (void)bytes;
}

static size_t words_by_finder(const struct word_syntax *syntax, struct span text,
                              size_t chunk_bytes, struct output *words)
{
    const struct chunking how = {.usual_bytes = chunk_bytes,
                                 .rule = syntax->pattern == NULL ? &syntax->rule : NULL,
                                 .kernels = syntax->kernels,
                                 .on_read = ignore_progress};
    struct input in = input_from_memory(text);
    struct output chunk = output_in_memory();
    struct word_notes notes = {words, 0};
    struct word_finder *finder = word_finder_new(syntax);
    struct word_chunker chunker;
    struct error err;
    size_t first_invalid = SIZE_MAX, lines = 1;

    in.encoding = INPUT_BYTES;
    require(finder != NULL && word_chunker_open(&chunker, &how, in, &err));
    for (size_t invalid; word_chunker_next(&chunker, &chunk); notes.chunk_start += chunk.len) {
        require(word_finder_run(finder, output_text(&chunk),
                                &(struct find_handler){note_batch, NULL, &notes}, &invalid));
        if (invalid != SIZE_MAX)
            first_invalid = MIN(first_invalid, notes.chunk_start + invalid);
    }
    for (size_t at = 0; at < text.len; at++)
        lines += text.text[at] == '\r' ||
                 (text.text[at] == '\n' && (at == 0 || text.text[at - 1] != '\r'));
    require(notes.chunk_start == text.len && chunker.line == lines &&
            word_chunker_close(&chunker, &err));
    output_free(&chunk);
    word_finder_free(finder);
    return first_invalid;
}

/* Whether `syntax` on every CPU path finds what `matcher` does. */
static bool finds_the_same(struct word_syntax syntax, struct word_matcher *matcher,
                           struct span text, size_t chunk_bytes)
{
    struct output expected = output_in_memory(), found = output_in_memory();
    const size_t first_invalid = words_by_pattern(matcher, text, &expected);
    bool same = true;

    for (enum cpu_level level = CPU_GENERIC; same && level <= cpu_level(); level++) {
        syntax.kernels = word_simd_for(level);
        output_clear(&found);
        same = words_by_finder(&syntax, text, chunk_bytes, &found) == first_invalid &&
               found.len == expected.len &&
               memcmp(output_text(&found).text, output_text(&expected).text, found.len) == 0;
    }
    output_free(&expected);
    output_free(&found);
    return same;
}

#endif
