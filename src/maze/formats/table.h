/* The formats, in the order in which they are tried. Those with a signature or a self-check come
 * first, since any text may pass for a drawing. Each line stands for a
 * `const struct maze_format maze_format_NAME`. */
#ifndef MAZE_FORMATS_TABLE_H
#define MAZE_FORMATS_TABLE_H

#define MAZE_EACH_FORMAT(FORMAT) \
    FORMAT(picture) \
    FORMAT(maz) \
    FORMAT(json) \
    FORMAT(movingai) \
    FORMAT(one_line) \
    FORMAT(list) \
    FORMAT(matrices) \
    FORMAT(codes) \
    FORMAT(unsolved) \
    FORMAT(drawn)

#endif
