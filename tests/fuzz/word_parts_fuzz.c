/* The first line names a file, which picks the language. The rest is that file's text. */
#include <stdio.h>

#include "fuzz.h"
#include "unit/words/languages/masking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span text = {(const char *)data, size};
    const struct span name = take_line(&text);
    char path[64];

    snprintf(path, sizeof path, "%.*s", SPAN_ARGS(name));

    const struct word_language *language = word_language_of_file(path, text);
    if (language == NULL)
        return 0;
    require(broken_promise(language, text) == NULL);

    struct word_masking with_edges = masking_of(PART_ALL, cpu_level());
    with_edges.marks_edges = true;
    free(mask_in_pieces(language, with_edges, text, true).text);
    return 0;
}
