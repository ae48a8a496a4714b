#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/output.h"

/* Writers that keep any bytes from acting as anything but text. */

/* With its quotes. Bytes that are not UTF-8 become U+FFFD. */
void escape_json(struct output *out, struct span text);

/* For content or a quoted attribute. What XML cannot hold becomes U+FFFD. */
void escape_xml(struct output *out, struct span text);

/* Control characters, and bytes that are not UTF-8, become \xHH. */
void escape_terminal(struct output *out, struct span text);

/* The same into `size` > 0 bytes, cut short if need be, with a NUL. Returns the length. */
size_t escape_terminal_into(char *escaped, size_t size, struct span text);

#endif
