#include "words/languages/compiled/c.h"

const struct word_language word_language_cpp = {
    .name = "c++",
    .aliases = "cpp cuda",
    .extensions = ".cc .cpp .cxx .c++ .cppm .hh .hpp .hxx .h++ .inl .ipp .tcc .mm .cu .cuh .ino",
    .keywords =
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char16_t "
        "char32_t char8_t class co_await co_return co_yield compl concept const const_cast "
        "consteval constexpr constinit continue decltype default delete do double dynamic_cast "
        "else enum explicit export extern false final float for friend goto if inline int long "
        "mutable namespace new noexcept not not_eq nullptr operator or or_eq override private "
        "protected public register reinterpret_cast requires return short signed sizeof static "
        "static_assert static_cast struct switch template this thread_local throw true try "
        "typedef typeid typename union unsigned using virtual void volatile wchar_t while xor "
        "xor_eq",
    .top = &word_c_code,
};
