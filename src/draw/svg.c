#include "draw/svg.h"

#include "base/escape.h"

void svg_begin(struct output *out, struct svg_point size, struct span title)
{
    output_format(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%.10g' height='%.10g'"
                  " viewBox='0 0 %.10g %.10g' font-family='sans-serif' text-anchor='middle'>\n"
                  "<title>",
                  size.x, size.y, size.x, size.y);
    escape_xml(out, title);
    output_string(out, "</title>\n");
}

void svg_end(struct output *out)
{
    output_string(out, "</svg>\n");
}

void svg_begin_group(struct output *out, struct svg_point origin, const char *style)
{
    output_format(out, "<g transform='translate(%.10g %.10g)' %s>\n", origin.x, origin.y, style);
}

void svg_end_group(struct output *out)
{
    output_string(out, "</g>\n");
}

void svg_rect(struct output *out, struct svg_point corner, struct svg_point size, const char *style)
{
    output_format(out, "<rect x='%.10g' y='%.10g' width='%.10g' height='%.10g' %s/>\n", corner.x,
                  corner.y, size.x, size.y, style);
}

void svg_circle(struct output *out, struct svg_point centre, double radius, const char *style)
{
    output_format(out, "<circle cx='%.10g' cy='%.10g' r='%.10g' %s/>\n", centre.x, centre.y, radius,
                  style);
}

void svg_line(struct output *out, struct svg_point from, struct svg_point to, const char *style)
{
    output_format(out, "<line x1='%.10g' y1='%.10g' x2='%.10g' y2='%.10g' %s/>\n", from.x, from.y,
                  to.x, to.y, style);
}

void svg_text(struct output *out, struct svg_point centre, double size, const char *style,
              struct span text)
{
    /* Renderers disagree on dominant-baseline, so lower the baseline by half a digit's height. */
    output_format(out, "<text x='%.10g' y='%.10g' font-size='%.10g' %s>", centre.x,
                  centre.y + 0.36 * size, size, style);
    escape_xml(out, text);
    output_string(out, "</text>\n");
}
