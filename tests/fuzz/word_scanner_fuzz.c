/* The first bytes choose a kind of word and a size of chunk. The scanner finds what the
 * word's pattern does. */
#include "fuzz.h"
#include "unit/words/oracle.h"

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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size <= HEADER_BYTES)
        return 0;

    const struct span text = {(const char *)data + HEADER_BYTES, size - HEADER_BYTES};
    check_words((enum word_kind)(data[0] % COUNT(word_definitions)), text,
                1 + (size_t)data[2] * data[2]);
    return 0;
}
