#ifndef BOARD_FORMATS_CHARSET_H
#define BOARD_FORMATS_CHARSET_H

#include "base/output.h"

/* Appends `text`, which a file declares to be in `charset`, as UTF-8. With no charset it is UTF-8
 * or Latin-1. If it cannot be converted, appends it as it is and returns false. */
bool board_charset_decode(struct output *out, struct span text, struct span charset);

/* Whether the second byte of a character may look like ASCII, as in GBK, Big5 and Shift JIS. */
bool board_charset_hides_ascii(struct span charset);

#endif
