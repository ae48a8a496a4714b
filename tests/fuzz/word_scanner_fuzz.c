/* The first bytes choose a kind of word, a language and a size of chunk. The scanner finds what the
 * word's pattern does. Each byte of source text is in one part at most, however the text is cut. */
#include "fuzz.h"
#include "unit/words/oracle.h"
#include "words/languages/parts.h"
#include "words/take_line.h"

enum { HEADER_BYTES = 3 };

static void check_words(enum word_kind kind, struct span text, size_t chunk_bytes)
{
    static struct word_matcher *matchers[COUNT(word_definitions)];
    struct error err;

    if (matchers[kind] == NULL)
        matchers[kind] =
            word_matcher_new(word_pattern_compile(span_of(word_definitions[kind]), false, &err));
    require(finds_the_same((struct word_syntax){.rule = word_rule_for(kind)}, matchers[kind], text,
                           chunk_bytes));
}

static bool mask_by_lines(struct word_parts_lexer *lexer, struct span text, char *masked)
{
    struct error err;

    for (struct span rest = text; rest.len > 0;) {
        const char *start = take_line(&rest).text;
        if (!word_parts_mask(lexer, (struct span){start, (size_t)(rest.text - start)},
                             masked + (start - text.text), &err))
            return false;
    }
    return true;
}

static void check_parts(const struct word_language *language, struct span text)
{
    char *whole = malloc(text.len), *pieces = malloc(text.len), *taken = calloc(text.len, 1);
    struct word_parts_lexer lexer;
    struct error err;

    require(whole != NULL && pieces != NULL && taken != NULL);
    for (unsigned part = PART_CODE; part <= PART_STRINGS; part *= 2) {
        word_parts_start(&lexer, language, part, ' ');
        const bool ok = word_parts_mask(&lexer, text, whole, &err);
        const size_t line = lexer.line;

        word_parts_start(&lexer, language, part, ' ');
        require(mask_by_lines(&lexer, text, pieces) == ok && lexer.line == line);
        require(!ok || memcmp(whole, pieces, text.len) == 0);
        for (size_t i = 0; i < text.len; i++) {
            require(whole[i] == text.text[i] || (whole[i] == ' ' && text.text[i] != '\n'));
            require(whole[i] == ' ' || whole[i] == '\n' || taken[i]++ == 0);
        }
    }
    free(whole);
    free(pieces);
    free(taken);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t languages = 1;

    if (size <= HEADER_BYTES)
        return 0;
    while (word_language_names[languages] != NULL)
        languages++;

    const struct span text = {(const char *)data + HEADER_BYTES, size - HEADER_BYTES};
    check_words((enum word_kind)(data[0] % COUNT(word_definitions)), text,
                1 + (size_t)data[2] * data[2]);
    check_parts(word_language_at(data[1] % languages), text);
    word_language_of_file("-", text);
    return 0;
}
