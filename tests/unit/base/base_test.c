#include <fcntl.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/input.h"
#include "base/number.h"
#include "base/random.h"
#include "base/thread.h"
#include "unit/unit.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static const struct {
    const char *text;
    size_t len;
    const char *lines;
} saved_files[] = {
    {BYTES(""), ""},
    {BYTES("a\n\nb"), "a||b|"},
    {BYTES("a\r\n\r\nb\r\n"), "a||b|"},
    {BYTES("a\r\rb\r"), "a||b|"},
    {BYTES("\xEF\xBB\xBFz\n"), "z|"},
    {BYTES("\xEF"), "\xEF|"},
    {BYTES("\xFF\xFEz\0\r\0\n\0\xE9\0"), "z|é|"},
    {BYTES("\xFE\xFF\0z\xD8\x3D\xDE\xA9"), "z🚩|"},
};

static void assert_lines(struct input *in, const char *expected)
{
    struct output lines = output_in_memory();
    struct span line;
    struct error err;

    while (input_line(in, &line)) {
        output_span(&lines, line);
        output_char(&lines, '|');
    }
    ck_assert(input_close(in, &err));
    assert_output(&lines, expected);
}

START_TEST(lines_are_read_as_people_save_them)
{
    struct input in = input_from_memory((struct span){saved_files[_i].text, saved_files[_i].len});
    assert_lines(&in, saved_files[_i].lines);
}
END_TEST

struct drip {
    struct span rest;
    int fd;
};

static void drip_one_byte(void *context)
{
    struct drip *drip = context;

    if (drip->rest.len == 0) {
        close(drip->fd);
        return;
    }
    ck_assert_int_eq(write(drip->fd, drip->rest.text, 1), 1);
    drip->rest = span_after(drip->rest, 1);
}

START_TEST(lines_may_arrive_a_byte_at_a_time)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    struct drip drip = {{saved_files[_i].text, saved_files[_i].len}, ends[1]};
    struct input in = input_from_fd(ends[0], "-");
    in.before_wait = drip_one_byte;
    in.wait_context = &drip;
    assert_lines(&in, saved_files[_i].lines);
}
END_TEST

START_TEST(half_a_utf16_character_is_an_error)
{
    struct input in = input_from_memory((struct span){BYTES("\xFF\xFEz\0y")});
    struct span line;
    struct error err;

    ck_assert(!input_line(&in, &line));
    ck_assert(!input_close(&in, &err));
    ck_assert_ptr_nonnull(strstr(err.text, "UTF-16"));
}
END_TEST

START_TEST(a_failed_write_is_remembered)
{
    struct output out = output_to(open("/dev/null", O_RDONLY));
    struct error err;

    output_repeat(&out, 'x', 1 << 20);
    ck_assert(!output_ok(&out));
    output_string(&out, "more");
    ck_assert(!output_close(&out, &err));
}
END_TEST

START_TEST(numbers_are_read_strictly)
{
    uint64_t number, other;
    int64_t ns;

    ck_assert(number_parse_uint(span_of("18446744073709551615"), &number) && number == UINT64_MAX);
    ck_assert(!number_parse_uint(span_of("18446744073709551616"), &number));
    ck_assert(!number_parse_uint(span_of(""), &number));
    ck_assert(!number_parse_uint(span_of("1 "), &number));
    ck_assert(number_parse_time(span_of("250ms"), &ns) && ns == 250000000);
    ck_assert(number_parse_time(span_of("1.5"), &ns) && ns == 1500000000);
    ck_assert(!number_parse_time(span_of("-1s"), &ns));
    ck_assert(!number_parse_time(span_of("1e99"), &ns));
    ck_assert(number_parse_size(span_of("64M"), &number) && number == 64 << 20);
    ck_assert(number_parse_dimensions(span_of("20x10"), &number, &other) && other == 10);
}
END_TEST

START_TEST(text_stays_text)
{
    const struct span nasty = span_of("é\"<\033\xFF\xC2\x9B");
    struct output out = output_in_memory();

    escape_json(&out, nasty);
    assert_output(&out, "\"é\\\"<\\u001b\xEF\xBF\xBD\\u009b\"");
    escape_xml(&out, nasty);
    assert_output(&out, "é&#34;&#60;\xEF\xBF\xBD\xEF\xBF\xBD\xEF\xBF\xBD");
    escape_terminal(&out, nasty);
    assert_output(&out, "é\"<\\x1B\\xFF\\xC2\\x9B");
}
END_TEST

START_TEST(random_numbers_are_even)
{
    struct random random = random_from(1, 0);
    int seen[3] = {0};

    for (int i = 0; i < 30000; i++)
        seen[random_below(&random, 3)]++;
    for (int i = 0; i < 3; i++)
        ck_assert(seen[i] > 9600 && seen[i] < 10400);
}
END_TEST

static void add_bit(void *bits, unsigned worker)
{
    *(atomic_uint *)bits += 1U << worker;
}

START_TEST(each_worker_runs_once)
{
    atomic_uint bits = 0;

    threads_run(5, add_bit, &bits);
    ck_assert_uint_eq(bits, 31);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, lines_are_read_as_people_save_them, saved_files);
    ADD_TABLE_TEST(tests, lines_may_arrive_a_byte_at_a_time, saved_files);
    tcase_add_test(tests, half_a_utf16_character_is_an_error);
    tcase_add_test(tests, a_failed_write_is_remembered);
    tcase_add_test(tests, numbers_are_read_strictly);
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, random_numbers_are_even);
    tcase_add_test(tests, each_worker_runs_once);
}
