#include "board/view/width.h"

#include <utf8proc.h>

#include "base/utf8.h"

static size_t character_width(uint32_t code, size_t size)
{
    if (code == UTF8_INVALID || utf8proc_category((utf8proc_int32_t)code) == UTF8PROC_CATEGORY_CC)
        return size * strlen("\\xHH");
    return (size_t)utf8proc_charwidth((utf8proc_int32_t)code);
}

size_t board_text_width(struct span text)
{
    size_t width = 0;

    while (text.len > 0) {
        uint32_t code;
        const size_t size = utf8_decode(text.text, text.len, &code);

        width += character_width(code, size);
        text = span_after(text, size);
    }
    return width;
}

bool board_text_next_line(struct span *text, int width, struct span *line)
{
    const char *bytes = text->text;
    size_t len = 0, space = 0;

    if (text->len == 0)
        return false;
    while (len < text->len && bytes[len] != '\n') {
        uint32_t code;
        const size_t size = utf8_decode(bytes + len, text->len - len, &code);

        space = code == ' ' ? len : space;
        width -= (int)character_width(code, size);
        if (width < 0 && len > 0) {
            len = space > 0 ? space : len;
            break;
        }
        len += size;
    }
    *line = (struct span){bytes, len};
    len += len < text->len && (bytes[len] == '\n' || bytes[len] == ' ');
    *text = span_after(*text, len);
    return true;
}
