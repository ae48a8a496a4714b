#include "maze/text/glyph.h"

#include <utf8proc.h>

#include "base/utf8.h"
#include "base/util.h"
#include "maze/text/words.h"

enum { ZERO_WIDTH_JOINER = 0x200D, EMOJI_SELECTOR = 0xFE0F, IDEOGRAPHIC_SPACE = 0x3000 };

static struct span after_colors(struct span text)
{
    while (text.len > 2 && text.text[0] == '\033' && text.text[1] == '[') {
        size_t len = 2;

        while (len < text.len && (ascii_is_digit(text.text[len]) || text.text[len] == ';'))
            len++;
        if (len == text.len || text.text[len] != 'm')
            break;
        text = span_after(text, len + 1);
    }
    return text;
}

static bool is_attached(uint32_t code)
{
    return code == ZERO_WIDTH_JOINER ||
           (code != UTF8_INVALID && utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_MN);
}

bool maze_next_glyph(struct span *rest, struct maze_glyph *glyph)
{
    const struct span text = after_colors(*rest);
    uint32_t code, next = 0;

    if (text.len == 0)
        return false;
    size_t len = utf8_decode(text.text, text.len, &code);
    if (code == UTF8_INVALID)
        code = (uint8_t)text.text[0];
    bool wide = code > 0xFF && utf8proc_charwidth((int32_t)code) == 2;

    while (len < text.len && (uint8_t)text.text[len] >= 0x80) {
        const bool joined = next == ZERO_WIDTH_JOINER;
        const size_t size = utf8_decode(text.text + len, text.len - len, &next);

        if (!joined && !is_attached(next))
            break;
        wide |= next == EMOJI_SELECTOR;
        len += size;
    }
    if (code == '\t' || code == 0xA0 || code == IDEOGRAPHIC_SPACE)
        code = ' ';
    *glyph = (struct maze_glyph){{text.text, len}, code, wide};
    *rest = span_after(text, len);
    return true;
}

bool maze_only_glyph(struct span text, struct maze_glyph *glyph)
{
    return maze_next_glyph(&text, glyph) && text.len == 0;
}

unsigned maze_glyph_rank(uint32_t code, const char *list)
{
    struct span rest = span_of(list);

    for (unsigned rank = 1; rest.len > 0; rank++) {
        uint32_t listed;

        rest = span_after(rest, utf8_decode(rest.text, rest.len, &listed));
        if (listed == code)
            return rank;
    }
    return 0;
}

bool maze_glyph_is_letter(uint32_t code)
{
    if (code < 0x80)
        return ascii_is_letter((char)code);

    const utf8proc_category_t category = utf8proc_category((int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool maze_glyph_is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

enum maze_stroke maze_glyph_stroke(uint32_t code)
{
    if (maze_glyph_in(code, "-=_‾¯–—―－─━┄┅┈┉╌╍═╴╶╸╺╼╾"))
        return MAZE_ACROSS;
    if (maze_glyph_in(code, "|¦｜│┃┆┇┊┋╎╏║╵╷╹╻╽╿"))
        return MAZE_UPRIGHT;
    return maze_glyph_is_box(code) ? MAZE_JUNCTION : MAZE_NO_STROKE;
}

bool maze_glyph_is_arrow(uint32_t code, unsigned *direction)
{
    const unsigned rank = maze_glyph_rank(code, "^>v<↑→↓←⇧⇨⇩⇦⇑⇒⇓⇐⬆➡⬇⬅▲▶▼◀");

    *direction = (rank + 3) % 4 * 2;
    return rank > 0;
}

int maze_name_weight(struct span name)
{
    struct maze_glyph first = {0};

    if (maze_word_in(name, "wall inf -inf +inf infinity block blocked obstacle"))
        return MAZE_LOOKS_SOLID;
    if (span_is(name, "-1") || span_starts_with(name, "-1."))
        return MAZE_LOOKS_HEAVY + 1;
    if (span_starts_with(name, "1.") || span_is_any_case(name, "true"))
        return maze_glyph_weight('1');
    if (span_starts_with(name, "0.") || span_is_any_case(name, "false"))
        return maze_glyph_weight('0');
    if (maze_word_in(name, "path floor empty open free space road"))
        return MAZE_LOOKS_LIGHT;
    if (maze_next_glyph(&name, &first) && first.code < 0x80 &&
        (ascii_is_letter((char)first.code) || ascii_is_digit((char)first.code)))
        return 0;
    return first.text.len > 0 ? maze_glyph_weight(first.code) : 0; /* As "##" does. */
}

int maze_glyph_weight(uint32_t code)
{
    if (maze_glyph_is_box(code) || maze_glyph_in(code, "#|█▉▊▓■◼▇＃⬛🧱"))
        return MAZE_LOOKS_SOLID;
    if (maze_glyph_in(code, "XxWwH@%*+=&▒▀▄▌▐🟫🌲🌳"))
        return MAZE_LOOKS_HEAVY;
    if (maze_glyph_in(code, " .·∙⋅•・．□◻⬜"))
        return MAZE_LOOKS_EMPTY;
    if (maze_glyph_in(code, "oｏO-_,:░"))
        return MAZE_LOOKS_LIGHT;
    return code == '1' ? 1 : code == '0' ? -1 : 0;
}
