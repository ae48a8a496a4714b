#include "base/random.h"
#include "unit/unit.h"
#include "unit/words/oracle.h"
#include "words/scan/needles.h"

/* One character or more of each class and size, line ends, and bytes that are not UTF-8. */
static const char *const pieces[] = {"a",
                                     "z",
                                     "word",
                                     "A",
                                     "HTTP",
                                     "0",
                                     "9",
                                     "_",
                                     "'",
                                     "-",
                                     " ",
                                     " ",
                                     ".",
                                     "\t",
                                     "\n",
                                     "\r\n",
                                     "\r",
                                     "\x7F",
                                     "é",
                                     "É",
                                     "ǅ",
                                     "я",
                                     "Я",
                                     "ह",
                                     "ि",
                                     "\xCC\x81",
                                     "٣",
                                     "’",
                                     "\xC2\xA0",
                                     "\xE3\x80\x80",
                                     "\xC2\x85",
                                     "正",
                                     "々",
                                     "𠀀",
                                     "。",
                                     "の",
                                     "ラ",
                                     "ｱ",
                                     "ー",
                                     "ﾞ",
                                     "\xE3\x82\x99",
                                     "한",
                                     "\xC2\xAD",
                                     "\xE2\x80\x8C",
                                     "\xE2\x80\x8D",
                                     "\xE2\x81\xA0",
                                     "😀",
                                     "〇",
                                     "²",
                                     "\xFF",
                                     "\x80",
                                     "\xE3\x81",
                                     "\xED\xA0\x80",
                                     "\xC0\xAF"};
enum { ASCII_PIECES = 18, ROUNDS = 150 };

/* A few pieces at a time, so that long words and rare pairs both come up. */
static struct span random_text(struct random *random, size_t piece_count, struct output *text)
{
    const size_t len = random_below(random, 10) == 0 ? 9000 : random_below(random, 400);
    const size_t variety = 2 + random_below(random, 10);
    const char *chosen[12];

    for (size_t i = 0; i < COUNT(chosen); i++)
        chosen[i] = pieces[random_below(random, piece_count)];
    output_clear(text);
    while (text->len < len) {
        if (random_below(random, 300) == 0)
            output_char(text, '\0');
        output_string(text, chosen[random_below(random, variety)]);
    }
    return output_text(text);
}

static struct word_pattern *compile(const char *source)
{
    struct error err;
    struct word_pattern *pattern = word_pattern_compile(span_of(source), false, &err);

    ck_assert_msg(pattern != NULL, "%s", err.text);
    return pattern;
}

static void compare_on_random_texts(struct word_syntax syntax,
                                    const struct word_pattern *definition, size_t piece_count,
                                    uint64_t seed)
{
    struct word_matcher *matcher = word_matcher_new(definition);
    struct output text = output_in_memory();

    for (uint64_t round = 0; round < ROUNDS; round++) {
        struct random random = random_from(seed, round);
        const size_t chunk_bytes = round % 2 == 0 ? 1 + random_below(&random, 130) : 10000;

        ck_assert_msg(
            finds_the_same(syntax, matcher, random_text(&random, piece_count, &text), chunk_bytes),
            "round %d: %.200s", (int)round, output_text(&text).text);
    }
    output_free(&text);
    word_matcher_free(matcher);
}

START_TEST(each_kind_agrees_with_its_pattern)
{
    struct word_pattern *definition = compile(word_definitions[_i]);
    const struct word_syntax syntax = {.rule = word_rule_for((enum word_kind)_i)};

    for (uint64_t seed = 0; seed < 4; seed++)
        compare_on_random_texts(syntax, definition, seed == 0 ? ASCII_PIECES : COUNT(pieces), seed);
    word_pattern_free(definition);
}
END_TEST

/* Random texts seldom put an invisible joiner between just the right neighbours. */
START_TEST(joiners_agree_with_the_pattern_among_all_neighbours)
{
    static const char *const kinds[] = {"a",        "B",  "7",  "-", "\xCC\x81",
                                        "\xC2\xAD", "正", "の", "ー"};
    enum { LENGTH = 5 };
    struct word_pattern *definition = compile(word_definitions[_i]);
    struct word_matcher *matcher = word_matcher_new(definition);
    struct output text = output_in_memory();
    size_t count = 1;

    for (size_t i = 0; i < LENGTH; i++)
        count *= COUNT(kinds);
    for (size_t choice = 0; choice < count; choice++) {
        for (size_t i = 0, rest = choice; i < LENGTH; i++, rest /= COUNT(kinds))
            output_string(&text, kinds[rest % COUNT(kinds)]);
        output_char(&text, ' ');
    }
    ck_assert(finds_the_same((struct word_syntax){.rule = word_rule_for((enum word_kind)_i)},
                             matcher, output_text(&text), 100));
    output_free(&text);
    word_matcher_free(matcher);
    word_pattern_free(definition);
}
END_TEST

START_TEST(characters_of_all_planes_are_classed_as_the_patterns_class_them)
{
    struct word_pattern *definition = compile(word_definitions[_i]);
    struct word_matcher *matcher = word_matcher_new(definition);
    struct output text = output_in_memory();

    for (uint32_t code = 0x80; code < CHAR_CODE_LIMIT; code += code < 0x3400    ? 1
                                                               : code < 0x20000 ? 7
                                                                                : 997) {
        char bytes[UTF8_BYTES_MAX];
        output_bytes(&text, bytes, utf8_encode(bytes, code));
        output_string(&text, "a");
        output_bytes(&text, bytes, utf8_encode(bytes, code));
        output_char(&text, '\n');
    }
    ck_assert(finds_the_same((struct word_syntax){.rule = word_rule_for((enum word_kind)_i)},
                             matcher, output_text(&text), 5000));
    output_free(&text);
    word_matcher_free(matcher);
    word_pattern_free(definition);
}
END_TEST

static const struct {
    const char *source;
    bool is_scanned;
} patterns[] = {
    {"[a-z]{3,}", true},     {"\\w+", true},         {"[^ ]+", true},
    {"[A-Za-z_]\\w*", true}, {"\\d*", true},         {"[[:upper:]][]\\w-]{2,}", true},
    {"\\p{Lu}+", true},      {"[A-Z][a-z]+", false}, {"[a-z]+?", false},
    {"[a-z]{2,3}", false},   {"\\w+$", false},       {"[a\\Q]\\E]+", false},
};

START_TEST(simple_patterns_on_the_scanner_agree_with_pcre2)
{
    struct word_pattern *pattern = compile(patterns[_i].source);

    ck_assert((word_pattern_ascii_rule(pattern) != NULL) == patterns[_i].is_scanned);
    compare_on_random_texts((struct word_syntax){.pattern = pattern}, pattern, ASCII_PIECES, 7);
    compare_on_random_texts((struct word_syntax){.pattern = pattern}, pattern, ASCII_PIECES + 5, 8);
    word_pattern_free(pattern);
}
END_TEST

static bool has_needle(const char *text, size_t len, const char *const *needles)
{
    for (size_t at = 0; at < len; at++) {
        for (const char *const *needle = needles; *needle != NULL; needle++)
            if (strncasecmp(text + at, *needle, strlen(*needle)) == 0)
                return true;
        if ((uint8_t)text[at] >= ASCII_COUNT)
            return true;
    }
    return false;
}

START_TEST(only_lines_without_a_needle_are_skipped)
{
    static const char *const words[] = {
        "longer_than_a_block_of_sixty_four_bytes_so_that_only_its_start_is_sought", "q", "Ab_c",
        NULL};
    const char *const *sought = words + _i;
    struct word_needles needles = {.or_beyond_ascii = true};
    struct output text = output_in_memory();
    struct random random = random_from(9, 0);

    for (size_t i = 0; sought[i] != NULL; i++)
        ck_assert(word_needles_add(&needles, span_of(sought[i])));
    while (text.len < 200000) {
        const char *const rare[] = {words[0], "Q", "aB_C", "é"};
        const char *const usual[] = {"ab", "_", "c", "axxc", " ", "\n"};

        output_string(&text, random_below(&random, 500) == 0
                                 ? rare[random_below(&random, COUNT(rare))]
                                 : usual[random_below(&random, COUNT(usual))]);
    }
    const size_t len = text.len;
    output_repeat(&text, '\0', TEXT_PADDING);
    for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++) {
        size_t start, end = 0, done = 0, taken = 0;

        for (; word_needles_next_lines(&needles, word_simd_for(level),
                                       (struct span){text.data, len}, &start, &end);
             done = end) {
            ck_assert(start >= done && (start == 0 || text.data[start - 1] == '\n') &&
                      (end == len || text.data[end - 1] == '\n'));
            ck_assert(!has_needle(text.data + done, start - done, sought));
            taken += end - start;
        }
        ck_assert(!has_needle(text.data + done, len - done, sought) && taken > 0 && taken < len);
    }
    output_free(&text);
}
END_TEST

START_TEST(decoding_agrees_with_the_plain_decoder)
{
    for (uint32_t bytes = 0x8000; bytes <= 0xFFFF; bytes++) {
        for (unsigned third = 0x7F; third <= 0xC0; third += 0x20 + (third < 0x80)) {
            const char text[] = {(char)(bytes >> 8), (char)bytes, (char)third, (char)0x80};
            const struct character fast = unicode_decode(text, sizeof text);
            uint32_t code;
            const size_t len = utf8_decode(text, sizeof text, &code);

            if (code == UTF8_INVALID ? fast.len != 0 : fast.len != len || fast.code != code)
                ck_abort_msg("%04X %02X", bytes, third);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, each_kind_agrees_with_its_pattern, word_definitions);
    ADD_TABLE_TEST(tests, joiners_agree_with_the_pattern_among_all_neighbours, word_definitions);
    ADD_TABLE_TEST(tests, characters_of_all_planes_are_classed_as_the_patterns_class_them,
                   word_definitions);
    ADD_TABLE_TEST(tests, simple_patterns_on_the_scanner_agree_with_pcre2, patterns);
    tcase_add_loop_test(tests, only_lines_without_a_needle_are_skipped, 0, 3);
    tcase_add_test(tests, decoding_agrees_with_the_plain_decoder);
}
