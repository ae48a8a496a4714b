/* Whatever --merge accepts, it writes so that it reads back unchanged, and each format of it is
 * a word list that holds its words. The input is also tried as a word list itself. */
#include <stdio.h>
#include <unistd.h>

#include "fuzz.h"
#include "words/count/counts.h"

static void count_fault(void *faults, const char *file, const struct error *err)
{
    require(file != NULL && err->text[0] != '\0');
    ++*(size_t *)faults;
}

static void ignore_warning(void *context, const char *file, const struct error *err)
{
    (void)context;
    (void)file;
    (void)err;
}

static void ignore_progress(void *context, size_t bytes)
{
    (void)context;
    (void)bytes;
}

static bool merge(struct span text, bool fold, struct word_list *counts, size_t *faults)
{
    static FILE *file;
    const struct word_parallel_scan_plan plan = {
        .files.operands = (char *[]){NULL},
        .syntax.kernels = &word_simd_generic,
        .chunk_bytes = 100,
        .observer = {count_fault, ignore_warning, ignore_progress, faults},
    };
    struct error err;

    if (file == NULL)
        require((file = tmpfile()) != NULL && dup2(fileno(file), STDIN_FILENO) == STDIN_FILENO);
    require(ftruncate(STDIN_FILENO, 0) == 0 &&
            pwrite(STDIN_FILENO, text.text, text.len, 0) == (ssize_t)text.len &&
            lseek(STDIN_FILENO, 0, SEEK_SET) == 0);
    *faults = 0;
    return word_counts_from_tsv(counts, &plan, &(struct word_filter){.fold = fold}, &err);
}

static bool read_list(struct word_filter *filter, struct span text)
{
    struct input in = input_from_memory(text);
    struct error err;
    const bool ok = word_filter_add_list(filter, FILTER_KEEP, &in, &err);

    return input_close(&in, &err) && ok;
}

static void check_format(const struct word_list *counts, enum word_format format, bool fold)
{
    struct output out = output_in_memory();
    struct word_filter filter = {.fold = fold};

    word_counts_write(counts, format, &out);
    require(read_list(&filter, output_text(&out)));
    for (size_t i = 0; i < counts->count; i++) {
        const struct span word = entry_word(&counts->entries[i]);
        require(word_filter_passes(&filter, word) ||
                (format == FORMAT_TEXT && span_has(word, '\\')));
    }
    if (format == FORMAT_TSV) {
        struct word_list again;
        size_t faults;

        require(merge(output_text(&out), fold, &again, &faults) && faults == 0 &&
                again.count == counts->count);
        for (size_t i = 0; i < again.count; i++)
            require(entry_same_word(&again.entries[i], &counts->entries[i]) &&
                    again.entries[i].value == counts->entries[i].value);
        word_list_free(&again);
    }
    word_filter_free(&filter);
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct word_filter filter = {.fold = size % 2 == 1};
    struct word_list counts;
    size_t faults;

    read_list(&filter, text);
    if (merge(text, filter.fold, &counts, &faults))
        for (enum word_format format = FORMAT_TEXT; format <= FORMAT_JSON; format++)
            check_format(&counts, format, filter.fold);
    word_list_free(&counts);
    word_filter_free(&filter);
    return 0;
}
