#include "board/games/look.h"

const struct board_stone_look board_black_and_white[2] = {
    {"black", "#1b1b1b", "#000", "#fff"},
    {"white", "#fbfbf8", "#444", "#111"},
};
