/* The strategies. Each line stands for a `const struct board_strategy board_strategy_NAME`. */
#ifndef BOARD_STRATEGIES_TABLE_H
#define BOARD_STRATEGIES_TABLE_H

#define BOARD_EACH_STRATEGY(STRATEGY) \
    STRATEGY(best) \
    STRATEGY(near) \
    STRATEGY(top) \
    STRATEGY(level) \
    STRATEGY(book) \
    STRATEGY(win) \
    STRATEGY(safe) \
    STRATEGY(minimax) \
    STRATEGY(mcts) \
    STRATEGY(greedy) \
    STRATEGY(random)

#endif
