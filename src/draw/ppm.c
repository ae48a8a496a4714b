#include "draw/ppm.h"

void ppm_begin(struct output *out, size_t width, size_t height)
{
    output_format(out, "P6\n%zu %zu\n255\n", width, height);
}

void ppm_row(struct output *out, const uint8_t *squares, size_t count, const uint32_t *palette,
             size_t scale)
{
    for (size_t line = 0; line < scale; line++) {
        for (size_t i = 0; i < count; i++) {
            const uint32_t color = palette[squares[i]];
            char *room = output_reserve(out, 3 * scale);

            if (room == NULL)
                return;
            for (size_t pixel = 0; pixel < scale; pixel++) {
                *room++ = (char)(color >> 16);
                *room++ = (char)(color >> 8);
                *room++ = (char)color;
            }
            output_commit(out, room);
        }
    }
}
