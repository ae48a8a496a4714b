#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "base/output.h"

/* `style` is always attributes from our own code, such as "fill='#000'". Text is escaped. */

struct svg_point {
    double x, y;
};

void svg_begin(struct output *out, struct svg_point size, struct span title);
void svg_end(struct output *out);

void svg_begin_group(struct output *out, struct svg_point origin, const char *style);
void svg_end_group(struct output *out);

void svg_rect(struct output *out, struct svg_point corner, struct svg_point size,
              const char *style);
void svg_circle(struct output *out, struct svg_point centre, double radius, const char *style);
void svg_line(struct output *out, struct svg_point from, struct svg_point to, const char *style);

/* Centred on `centre`, in letters `size` high. */
void svg_text(struct output *out, struct svg_point centre, double size, const char *style,
              struct span text);

#endif
