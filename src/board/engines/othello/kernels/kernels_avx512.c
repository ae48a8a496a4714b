#include "board/engines/othello/kernels/kernels.h"

#if CPU_X86

#include "board/engines/othello/kernels/ending_body.h"
#include "board/engines/othello/kernels/lanes_avx512.h"
#include "board/engines/othello/kernels/moves_avx512.h"
#include "board/engines/othello/kernels/network_body.h"

static inline uint64_t find_flips(struct othello_position position, int square)
{
    return scalar_flips(position, square);
}

static inline void expand(struct othello_position position, uint64_t moves, uint64_t area,
                          struct othello_children *children)
{
    struct lanes parent = {in_all_lanes(position.own), in_all_lanes(position.opp)};
    __m512i corners = in_all_lanes(othello_corners(area));
    __m512i list = list_squares(moves);
    _mm512_storeu_si512(children->square, list);
    children->count = othello_count(moves);
    int i = 0;
    do {
        __m512i squares = _mm512_cvtepu8_epi64(_mm512_castsi512_si128(list));
        __m512i flips = lanes_flips(parent, squares);
        __m512i replies = lanes_moves(lanes_after(parent, squares, flips), area);
        __m512i mobility = _mm512_add_epi64(
            _mm512_popcnt_epi64(replies), _mm512_popcnt_epi64(_mm512_and_si512(replies, corners)));
        _mm512_store_si512(&children->flips[i], flips);
        _mm512_store_si512(&children->replies[i], replies);
        _mm_storeu_si64(&children->mobility[i], _mm512_cvtepi64_epi8(mobility));
        list = _mm512_alignr_epi64(list, list, 1);
        i += LANES;
    } while (i < children->count);
}

static inline __m256i add_cost(__m256i ranks, __m128i squares, uint64_t costly, short cost)
{
    __mmask16 pays = _mm_bitshuffle_epi64_mask(_mm_set1_epi64x((long long)costly), squares);
    return _mm256_mask_add_epi16(ranks, pays, ranks,
                                 _mm256_set1_epi16((short)(cost * MAX_ENDING_MOVES)));
}

static inline void rank_by_place(const struct othello_children *children, uint64_t odd,
                                 uint64_t corners, uint16_t ranks[MAX_ENDING_MOVES])
{
    /* A load wider than the stores of expand() would have to wait for them. */
    __m128i mobility = _mm_loadu_si64(children->mobility);
    if (children->count > LANES)
        mobility = _mm_unpacklo_epi64(mobility, _mm_loadu_si64(children->mobility + LANES));
    __m128i squares = _mm_loadu_si128((const __m128i *)children->square);
    __m256i all = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    all = add_cost(all, squares, ~odd, COST_OF_EVEN_QUADRANT);
    all = add_cost(all, squares, ~corners, COST_OF_NO_CORNER);
    __m256i replies = _mm256_mullo_epi16(_mm256_cvtepu8_epi16(mobility),
                                         _mm256_set1_epi16(COST_OF_REPLY * MAX_ENDING_MOVES));
    __mmask16 present = (__mmask16)((1U << children->count) - 1);
    _mm256_storeu_si256((__m256i *)ranks,
                        _mm256_mask_add_epi16(_mm256_set1_epi16(-1), present, all, replies));
}

/* Four digits of sixteen patterns, as two partial sums in each 32 bits. */
static inline __m512i read_quad(const struct othello_patterns *patterns, __m512i digits, int quad,
                                int first)
{
    __m512i squares = _mm512_load_si512(patterns->quad_square[quad][first]);
    __m512i powers = _mm512_load_si512(patterns->quad_power[quad][first]);
    return _mm512_maddubs_epi16(_mm512_permutexvar_epi8(squares, digits), powers);
}

static inline void find_pattern_slots(const struct othello_patterns *patterns,
                                      struct othello_position position,
                                      uint32_t slots[OTHELLO_FEATURES])
{
    __m512i digits = _mm512_mask_mov_epi8(_mm512_maskz_set1_epi8(position.own, 1), position.opp,
                                          _mm512_set1_epi8(2));
#pragma GCC unroll 3
    for (int first = 0; first < OTHELLO_FEATURES; first += 16) {
        __m512i sum = _mm512_load_si512(&patterns->first_slot[first]);
        short scale = 1;
#pragma GCC unroll 3
        for (int quad = 0; quad < OTHELLO_QUADS; quad++, scale = (short)(scale * 81))
            sum = _mm512_add_epi32(sum, _mm512_madd_epi16(read_quad(patterns, digits, quad, first),
                                                          _mm512_set1_epi16(scale)));
        _mm512_storeu_si512(&slots[first], sum);
    }
}

static inline __mmask8 nonzero(__m512i lanes)
{
    return _mm512_test_epi64_mask(lanes, lanes);
}

/* Swaps each even lane with the next. */
static inline __m512i partners(__m512i lanes)
{
    return _mm512_shuffle_epi32(lanes, _MM_PERM_BADC);
}

/* How many squares the opponent has once `last`, the only empty one, is played or awarded. */
static inline __m512i opp_share_after_last(struct lanes lanes, __m512i last, int area_squares)
{
    __m512i lost = lanes_flips(lanes, last);
    __m512i won = lanes_flips(lanes_after_pass(lanes), last);
    __m512i discs = _mm512_popcnt_epi64(lanes.opp);
    __mmask8 gets_last =
        nonzero(won) | _mm512_cmpge_epi64_mask(discs, _mm512_set1_epi64(area_squares / 2));
    __m512i share = _mm512_add_epi64(discs, _mm512_popcnt_epi64(won));
    share = _mm512_mask_add_epi64(share, gets_last, share, in_all_lanes(1));
    return _mm512_mask_sub_epi64(share, nonzero(lost), discs, _mm512_popcnt_epi64(lost));
}

/* Plays all six orders of three squares side by side, which is quicker than the mispredicted
 * branches of alpha-beta. A pair of lanes shares its first move. Returns the mover's final share
 * of the squares, or -1 if it has no move. */
static inline int best_share_of_three(struct othello_position position, uint64_t empty,
                                      int area_squares)
{
    const __mmask64 low_bytes = OTHELLO_COLUMN_A;
    __m512i list = list_squares(empty);
    __m512i first =
        _mm512_maskz_permutexvar_epi8(low_bytes, _mm512_setr_epi64(0, 0, 1, 1, 2, 2, 2, 2), list);
    __m512i second =
        _mm512_maskz_permutexvar_epi8(low_bytes, _mm512_setr_epi64(1, 2, 0, 2, 0, 1, 0, 1), list);
    __m512i all = _mm512_set1_epi64(area_squares);

    struct lanes lanes = {in_all_lanes(position.own), in_all_lanes(position.opp)};
    __m512i first_flips = lanes_flips(lanes, first);
    lanes = lanes_after(lanes, first, first_flips);

    /* The opponent replies if either square lets it. If not, the mover goes again. */
    __m512i reply = lanes_flips(lanes, second);
    __m512i again = lanes_flips(lanes_after_pass(lanes), second);
    __mmask8 replied = nonzero(_mm512_or_si512(reply, partners(reply)));
    __m512i flips = _mm512_mask_mov_epi64(again, replied, reply);
    struct lanes second_mover = {_mm512_mask_mov_epi64(lanes.opp, replied, lanes.own),
                                 _mm512_mask_mov_epi64(lanes.own, replied, lanes.opp)};
    __m512i share = _mm512_maskz_mov_epi64(
        nonzero(flips), opp_share_after_last(lanes_after(second_mover, second, flips),
                                             partners(second), area_squares));
    share = _mm512_max_epi64(share, partners(share));
    share = _mm512_mask_sub_epi64(share, replied, all, share);

    /* If neither can, the two empty squares go to the leader, or one to each. */
    __m512i discs = _mm512_popcnt_epi64(lanes.opp);
    __m512i lead = _mm512_sub_epi64(discs, _mm512_set1_epi64(area_squares / 2 - 2));
    __m512i award = _mm512_min_epi64(_mm512_max_epi64(lead, in_all_lanes(0)), in_all_lanes(2));
    __mmask8 goes_on = nonzero(_mm512_or_si512(flips, partners(flips)));
    share = _mm512_mask_mov_epi64(_mm512_add_epi64(discs, award), goes_on, share);

    __m512i gaps = _mm512_mask_sub_epi64(_mm512_set1_epi64(area_squares + 1), nonzero(first_flips),
                                         all, share);
    return area_squares - _mm_extract_epi16(_mm_minpos_epu16(_mm512_cvtepi64_epi16(gaps)), 0);
}

static inline int solve_last_three(struct othello_position position, uint64_t empty, int alpha,
                                   int beta, int area_squares)
{
    (void)alpha; /* Lanes gain nothing from cutoffs. */
    (void)beta;
    int sign = 1;
    for (int passes = 0; passes < 2; passes++, sign = -sign) {
        int share = best_share_of_three(position, empty, area_squares);
        if (share >= 0)
            return sign * (2 * share - area_squares);
        position = othello_after_pass(position);
    }
    return othello_final_margin(position, 3);
}

const struct othello_kernels othello_kernels_avx512 = {
    .moves = find_moves,
    .flips = find_flips,
    .expand = expand,
    .stable = find_stable,
    .features = find_features,
    .evaluate = evaluate,
    .inputs = find_inputs,
    .correct = correct,
    .solve = solve_ending,
};

#endif
