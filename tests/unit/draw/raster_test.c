/* Each format gives back the pixels that were written, and a damaged file gives a message. */
#include "base/random.h"
#include "unit/draw/encoders.h"
#include "unit/unit.h"

static struct output encode_fine_jpeg(const struct raster *raster)
{
    return encode_jpeg(raster, 100);
}

static const struct {
    const char *name;
    struct output (*encode)(const struct raster *raster);
    bool has_palette;
    unsigned error_max; /* In a channel. */
    size_t spare_bytes; /* At the end, without which it is still whole. */
} formats[] = {
    {"PNG", encode_png, false, 0, 0},       {"PNG with a palette", encode_png, true, 0, 0},
    {"JPEG", encode_fine_jpeg, true, 3, 0}, {"GIF", encode_gif, true, 0, 1},
    {"BMP", encode_bmp, false, 0, 0},       {"BMP with a palette", encode_bmp, true, 0, 0},
    {"PPM", encode_ppm, false, 0, 0},       {"plain PPM", encode_plain_ppm, false, 0, 3},
};

static struct raster random_raster(struct random *random, bool has_palette)
{
    const size_t width = 1 + random_below(random, 19), height = 1 + random_below(random, 9);
    struct raster raster;
    struct error err;

    ck_assert(has_palette ? raster_init_grey(&raster, width, height, &err)
                          : raster_init(&raster, width, height, NULL, 0, &err));
    for (size_t pixel = 0; pixel < raster_size(&raster); pixel++)
        raster_put(&raster, pixel, (uint32_t)random_below(random, has_palette ? 256 : 1 << 24));
    return raster;
}

START_TEST(pixels_come_back)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct random random = random_from(seed, 0);
        struct raster written = random_raster(&random, formats[_i].has_palette);
        struct output file = formats[_i].encode(&written);
        struct raster read = decode_picture(output_text(&file));

        ck_assert(read.width == written.width && read.height == written.height);
        for (size_t i = 0; i < 4 * raster_size(&read); i++) {
            const unsigned got = raster_channel(raster_color(&read, i / 4), i % 4);
            const unsigned wanted = raster_channel(raster_color(&written, i / 4), i % 4);

            ck_assert_msg(MAX(got, wanted) - MIN(got, wanted) <= formats[_i].error_max,
                          "%s: pixel %zu has %u for %u", formats[_i].name, i / 4, got, wanted);
        }
        raster_free(&read);
        raster_free(&written);
        output_free(&file);
    }
}
END_TEST

START_TEST(no_prefix_is_read)
{
    struct random random = random_from(1, 0);
    struct raster raster = random_raster(&random, formats[_i].has_palette);
    struct output file = formats[_i].encode(&raster);

    raster_free(&raster);
    for (size_t len = 0; len + formats[_i].spare_bytes < file.len; len++) {
        struct input in = input_from_memory((struct span){file.data, len});
        struct raster_file facts;
        struct error err;

        ck_assert_msg(!raster_read(&in, &raster, &facts, &err), "%s: read %zu of %zu bytes",
                      formats[_i].name, len, file.len);
        ck_assert_msg(len < 20 || strstr(err.text, "truncated") != NULL, "%s, %zu bytes: %s",
                      formats[_i].name, len, err.text);
        input_close(&in, &err);
    }
    output_free(&file);
}
END_TEST

START_TEST(data_after_a_picture_is_part_of_its_file)
{
    struct random random = random_from(2, 0);
    struct raster raster = random_raster(&random, true);
    struct output file = encode_png(&raster);

    raster_free(&raster);
    output_bytes(&file, "left\0over", 9);
    raster = decode_picture(output_text(&file));
    raster_free(&raster);
    output_free(&file);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, pixels_come_back, formats);
    ADD_TABLE_TEST(tests, no_prefix_is_read, formats);
    tcase_add_test(tests, data_after_a_picture_is_part_of_its_file);
}
