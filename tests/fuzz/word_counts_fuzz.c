/* Whatever --merge accepts, it writes so that it reads back unchanged, and each format of it is
 * a word list that holds its words. The input is also tried as a word list itself. */
#include <stdio.h>
#include <unistd.h>

#include "fuzz.h"
#include "words/count/counts.h"
#include "words/filter/list_file.h"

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

struct reading {
    struct word_spelling spelling;
    enum word_grouping by;
};

static bool merge(struct span text, struct reading how, struct word_counts *counts, size_t *faults)
{
    static FILE *file;
    const struct word_plan plan = {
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
    return word_counts_from_records(counts, &plan, &(struct word_filter){.spelling = how.spelling},
                                    &(struct count_selection){.by = how.by}, &err);
}

static bool read_list(struct word_filter *filter, struct span text)
{
    struct input in = input_from_memory(text);
    struct error err;
    const bool ok = word_list_file_read(filter, &filter->kept, &in, &err);

    return input_close(&in, &err) && ok;
}

static void check_as_list(const struct word_list *list, struct span text, enum word_format format,
                          struct reading how)
{
    struct word_filter filter = {.spelling = how.spelling};

    require(read_list(&filter, text));
    for (size_t i = 0; i < list->count; i++) {
        const struct span word = entry_word(&list->entries[i]);
        require(word_vocabulary_has(&filter.kept.words, word) ||
                (format == FORMAT_TEXT && span_has(word, '\\')));
    }
    word_filter_free(&filter);
}

static void check_reading_back(struct span text, enum word_format format, struct reading how)
{
    struct output again = output_in_memory();
    struct word_counts counts;
    size_t faults;

    require(merge(text, how, &counts, &faults) && faults == 0);
    word_counts_write(&counts, format, &again);
    require(word_compare(output_text(&again), text) == 0);
    word_counts_free(&counts);
    output_free(&again);
}

/* The text format cannot tell a backslash from an escape, and has no groups. JSON has signed
 * numbers, and replaces the bytes of a group that are not UTF-8. */
static bool is_lossless(const struct word_counts *counts, enum word_format format)
{
    for (size_t i = 0; i < counts->list.count; i++) {
        const struct entry *entry = &counts->list.entries[i];

        if ((format == FORMAT_TEXT && span_has(entry_word(entry), '\\')) ||
            (format == FORMAT_JSON && entry->value > INT64_MAX))
            return false;
    }
    return format == FORMAT_TSV || counts->by == BY_NOTHING;
}

static void check_format(const struct word_counts *counts, enum word_format format,
                         struct reading how)
{
    struct output out = output_in_memory();

    word_counts_write(counts, format, &out);
    if (format != FORMAT_TEXT || how.by == BY_NOTHING)
        check_as_list(&counts->list, output_text(&out), format, how);
    if (is_lossless(counts, format))
        check_reading_back(output_text(&out), format, how);
    output_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span text = {(const char *)data, size};
    struct reading how = {.spelling.fold = size % 2 == 1};
    struct word_filter filter = {.spelling = how.spelling};

    read_list(&filter, text);
    word_filter_free(&filter);
    for (how.by = BY_NOTHING; how.by <= BY_FILE; how.by++) {
        struct word_counts counts;
        size_t faults;

        if (merge(text, how, &counts, &faults))
            for (enum word_format format = FORMAT_TEXT; format <= FORMAT_JSON; format++)
                check_format(&counts, format, how);
        word_counts_free(&counts);
    }
    return 0;
}
