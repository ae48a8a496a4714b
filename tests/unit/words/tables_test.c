/* The hash tables, postings, writers and spellings under the counts and the index. */
#include <stdlib.h>
#include <utf8proc.h>

#include "base/random.h"
#include "base/utf8.h"
#include "unit/unit.h"
#include "words/formats/digits.h"
#include "words/index/index.h"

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
        output_bytes(&quick, digits, (size_t)(digits_format(digits, number) - digits));
        output_uint(&plain, number);
    }
    ck_assert_uint_eq(quick.len, plain.len);
    ck_assert_mem_eq(quick.data, plain.data, plain.len);
    output_free(&quick);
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
    struct word_speller speller = word_speller_new((struct word_spelling){.fold = _i == 1});
    struct random random = random_from(3, 0);

    for (int round = 0; round < 5000; round++) {
        char text[5 * UTF8_BYTES_MAX + 1] = {0};
        struct span spelled;

        for (size_t len = 0, left = 1 + random_below(&random, 5); left > 0; left--)
            len += utf8_encode(text + len, codes[random_below(&random, COUNT(codes))]);
        char *decomposed = mapped(text, UTF8PROC_DECOMPOSE);
        char *expected =
            mapped(decomposed, UTF8PROC_COMPOSE | (speller.spelling.fold ? UTF8PROC_CASEFOLD : 0));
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
    tcase_add_test(tests, postings_keep_numbers_of_every_size);
    tcase_add_loop_test(tests, like_keys_spread_over_a_table, 0, INLINE_TABLES);
    tcase_add_test(tests, quick_writers_agree_with_the_plain_ones);
    tcase_add_test(tests, each_vocabulary_draws_its_own_secrets);
    tcase_add_loop_test(tests, spelling_agrees_with_utf8proc, 0, 2);
}
