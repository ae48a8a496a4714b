/* Counts and indexes, on every CPU path and with several threads, against a sort of all words. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/random.h"
#include "base/utf8.h"
#include "unit/unit.h"
#include "words/count/counts.h"
#include "words/index/index.h"

enum { FILES = 3, WORDS = 12000, LONGEST_WORD = 90 };

struct occurrence {
    char word[LONGEST_WORD + 1];
    size_t file, line;
};

struct corpus {
    char names[FILES][32];
    char *operands[FILES + 1];
    struct occurrence all[WORDS];
};

static int compare_occurrences(const void *first, const void *second)
{
    const struct occurrence *a = first, *b = second;
    const int order = strcmp(a->word, b->word);

    if (order != 0)
        return order;
    return a->file != b->file ? (a->file > b->file) - (a->file < b->file)
                              : (a->line > b->line) - (a->line < b->line);
}

/* Words share long beginnings and have every length, so that they fill each table and each depth of
 * the sort. In the files their case varies. */
static void write_word(struct random *random, char *word, FILE *file)
{
    const size_t len = 1 + random_below(random, random_below(random, 4) == 0 ? LONGEST_WORD : 10);

    for (size_t i = 0; i < len; i++) {
        word[i] = (char)('a' + (i + 4 >= len ? random_below(random, 4) : 0));
        fputc(random_below(random, 20) == 0 ? ascii_upper(word[i]) : word[i], file);
    }
}

static struct corpus *make_corpus(uint64_t seed)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    struct corpus *corpus = calloc(1, sizeof *corpus);
    struct random random = random_from(seed, 0);

    ck_assert_ptr_nonnull(corpus);
    for (size_t number = 0, at = 0; number < FILES; number++) {
        corpus->operands[number] =
            memcpy(corpus->names[number], "/tmp/wordsXXXXXX", sizeof "/tmp/wordsXXXXXX");
        FILE *file = fdopen(mkstemp(corpus->names[number]), "w");
        const size_t end = number == 0 ? WORDS - 1000 : number == 1 ? WORDS - 10 : WORDS;

        ck_assert_ptr_nonnull(file);
        for (size_t line = 1; at < end; at++) {
            const bool ends_line = random_below(&random, 12) == 0;
            corpus->all[at] = (struct occurrence){.file = number, .line = line};
            write_word(&random, corpus->all[at].word, file);
            fputs(ends_line ? line_ends[random_below(&random, 3)] : " ", file);
            line += ends_line;
        }
        ck_assert_int_eq(fclose(file), 0);
    }
    qsort(corpus->all, WORDS, sizeof *corpus->all, compare_occurrences);
    return corpus;
}

static void fail_on_message(void *context, const char *file, const struct error *err)
{
    (void)context;
    ck_abort_msg("%s: %s", file, err->text);
}

static void ignore_progress(void *context, size_t bytes)
{
    (void)context;
    (void)bytes;
}

static void expect(const struct corpus *corpus, struct output *counts, struct output *lines)
{
    for (size_t at = 0, end; at < WORDS; at = end) {
        const char *word = corpus->all[at].word;

        output_format(lines, "%s:", word);
        for (end = at; end < WORDS && strcmp(corpus->all[end].word, word) == 0; end++) {
            const struct occurrence *one = &corpus->all[end];
            if (end == at || one[-1].file != one->file)
                output_format(lines, " %s:%zu", corpus->names[one->file], one->line);
            else if (one[-1].line != one->line)
                output_format(lines, ",%zu", one->line);
        }
        output_char(lines, '\n');
        output_format(counts, "%s: %zu\n", word, end - at);
    }
}

static void assert_same(struct output *found, const struct output *expected)
{
    ck_assert_uint_eq(found->len, expected->len);
    ck_assert(memcmp(found->data, expected->data, found->len) == 0);
    output_free(found);
}

static const struct {
    unsigned workers;
    size_t chunk_bytes;
} shares[] = {{1, PARALLEL_SCAN_CHUNK_BYTES}, {2, 17}, {3, 64}, {7, 1000}};

START_TEST(counts_and_lines_match_a_plain_sort)
{
    struct corpus *corpus = make_corpus((uint64_t)_i);
    struct output counts = output_in_memory(), lines = output_in_memory(), out = output_in_memory();
    const struct word_filter filter = {.fold = true};
    struct error err;

    expect(corpus, &counts, &lines);
    for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++) {
        const struct word_parallel_scan_plan plan = {
            .files.operands = corpus->operands,
            .syntax = {word_rule_for(WORD_LETTERS), NULL, word_simd_for(level)},
            .workers = shares[_i].workers,
            .chunk_bytes = shares[_i].chunk_bytes,
            .observer = {fail_on_message, fail_on_message, ignore_progress, NULL},
        };
        struct word_list list;
        struct word_index index;

        ck_assert(word_counts_from_text(&list, &plan, &filter, &err));
        word_counts_write(&list, FORMAT_TEXT, &out);
        assert_same(&out, &counts);
        word_list_free(&list);

        ck_assert(word_index_build(&index, &(struct word_index_style){.with_files = true}, &plan,
                                   &filter, &err));
        ck_assert(word_index_write(&index, plan.workers, &out, &err));
        assert_same(&out, &lines);
        word_index_free(&index);
    }
    for (size_t i = 0; i < FILES; i++)
        unlink(corpus->names[i]);
    output_free(&counts);
    output_free(&lines);
    free(corpus);
}
END_TEST

START_TEST(postings_keep_numbers_of_every_size)
{
    struct word_postings list = {0};
    struct word_arena arena = {0};
    uint64_t numbers[3000];
    struct random random = random_from(1, 0);

    for (size_t i = 0; i < COUNT(numbers); i++) {
        numbers[i] = random_next(&random) >> (POSTINGS_SIZE_BITS + i % POSTINGS_NUMBER_BITS);
        ck_assert(word_postings_add(&list, &arena, numbers[i]));
    }
    struct word_postings_reader reader = {list.first, list.end};
    for (size_t i = 0; i < COUNT(numbers); i++)
        if (numbers[i] != 0)
            ck_assert_uint_eq(word_postings_next(&reader), numbers[i]);
    ck_assert_uint_eq(word_postings_next(&reader), 0);
    word_arena_free(&arena);
}
END_TEST

/* Keys that differ only in their top bytes defeat a hash that just multiplies and adds. */
START_TEST(like_keys_spread_over_a_table)
{
    enum { BITS = 16, SLOTS = 1 << BITS };
    const size_t lanes = (size_t)1 << _i;
    struct random random = random_from(2, 0);
    uint64_t secrets[HASH_SECRETS];
    static bool taken[SLOTS];
    size_t used = 0;

    memset(taken, 0, sizeof taken);
    for (size_t i = 0; i < HASH_SECRETS; i++)
        secrets[i] = random_next(&random) | 1;
    for (uint64_t n = 0; n < SLOTS; n++) {
        uint64_t key[MAX_LANES] = {1, 1, 1, 1};
        for (size_t lane = 0; lane < lanes; lane++)
            key[lane] |= n >> lane * BITS / lanes << (64 - BITS / lanes);
        bool *slot = &taken[hash_lanes(secrets, key, lanes) >> (64 - BITS)];
        used += !*slot;
        *slot = true;
    }
    ck_assert_uint_gt(used, SLOTS / 2); /* Chance fills 63%. */
}
END_TEST

START_TEST(each_vocabulary_draws_its_own_secrets)
{
    struct word_vocabulary a = {0}, b = {0};

    ck_assert(word_vocabulary_value(&a, span_of("x")) != NULL &&
              word_vocabulary_value(&b, span_of("x")) != NULL);
    ck_assert_uint_ne(a.secrets[0], b.secrets[0]);
    word_vocabulary_free(&a);
    word_vocabulary_free(&b);
}
END_TEST

START_TEST(quick_writers_agree_with_the_plain_ones)
{
    struct output quick = output_in_memory(), plain = output_in_memory();
    struct random random = random_from(4, 0);

    for (int round = 0; round < 30000; round++) {
        const enum word_format format = (enum word_format)(round % 3);
        const uint64_t number = random_next(&random) >> (30 + round % 34);
        char bytes[32], digits[NUMBER_DIGITS_MAX];
        const struct span word = {bytes, 1 + random_below(&random, 18)};

        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)(random_below(&random, 10) == 0 ? random_next(&random) : 'a' + i % 26);
        word_field_write_word(&quick, format, word);
        word_field_write(&plain, format, word);
        output_bytes(&quick, digits, (size_t)(lane_format(digits, number) - digits));
        output_uint(&plain, number);
    }
    assert_same(&quick, &plain);
    output_free(&plain);
}
END_TEST

static char *mapped(const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *result;

    ck_assert_int_ge(utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                                  options | UTF8PROC_NULLTERM | UTF8PROC_STABLE),
                     0);
    return (char *)result;
}

START_TEST(spelling_agrees_with_utf8proc)
{
    static const uint32_t codes[] = {'a',    'E',    'I',    0xDF,   0xE9,   0x130,  0x301,
                                     0x307,  0x316,  0x323,  0x344,  0x345,  0x391,  0x3A3,
                                     0x3C2,  0x5B0,  0x5B4,  0x915,  0x93C,  0x958,  0x9BE,
                                     0x9C7,  0xF71,  0xF73,  0x1100, 0x1161, 0x11A8, 0x1E9E,
                                     0x1FB3, 0x212B, 0x304B, 0x3099, 0xAC00, 0xF900, 0xFB03};
    struct word_speller speller = word_speller_new(_i == 1);
    struct random random = random_from(3, 0);

    for (int round = 0; round < 5000; round++) {
        char text[5 * UTF8_BYTES_MAX + 1] = {0};
        struct span spelled;

        for (size_t len = 0, left = 1 + random_below(&random, 5); left > 0; left--)
            len += utf8_encode(text + len, codes[random_below(&random, COUNT(codes))]);
        char *decomposed = mapped(text, UTF8PROC_DECOMPOSE);
        char *expected =
            mapped(decomposed, UTF8PROC_COMPOSE | (speller.fold ? UTF8PROC_CASEFOLD : 0));
        ck_assert_msg(word_speller_spell(&speller, span_of(text), &spelled) &&
                          span_is(spelled, expected),
                      "%s", text);
        free(decomposed);
        free(expected);
    }
    word_speller_free(&speller);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, counts_and_lines_match_a_plain_sort, shares);
    tcase_add_test(tests, postings_keep_numbers_of_every_size);
    tcase_add_loop_test(tests, like_keys_spread_over_a_table, 0, INLINE_TABLES);
    tcase_add_test(tests, quick_writers_agree_with_the_plain_ones);
    tcase_add_test(tests, each_vocabulary_draws_its_own_secrets);
    tcase_add_loop_test(tests, spelling_agrees_with_utf8proc, 0, 2);
}
